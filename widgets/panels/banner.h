#pragma once

#include <QFrame>
#include <QLabel>

namespace carom {

/// Tells of a problem across the top of its parent, without stopping the user.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget& parent);

    void tell(const QString& message);
    /// Empty while it is hidden.
    QString message() const { return isHidden() ? QString() : m_text->text(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QLabel* m_text;
};

} // namespace carom
