#pragma once

#include <QFrame>
#include <QLabel>
#include <QToolButton>

#include <functional>

namespace carom {

/// Tells of a problem, or of what was done, across the top of its parent, without stopping the user.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget& parent);

    /// Of a problem.
    void tell(const QString& message);
    /// Of what went well.
    void report(const QString& message);
    /// Of a problem, with a button that mends it.
    void offer(const QString& message, const QString& button, std::function<void()> action);

    /// Empty while it is hidden.
    QString message() const { return isHidden() ? QString() : m_text->text(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void present(const QString& message, bool notice, std::function<void()> action = {});
    void place();

    QLabel* m_text;
    QToolButton* m_offer;
    std::function<void()> m_action;
};

} // namespace carom
