#pragma once

#include "widgets/model/fields.h"

#include <QLineEdit>

namespace carom {

/// Edits one field, which takes a formula too and shows it as it was typed. What is not a fit number stays in the
/// editor, marked, and changes nothing. A number that is too long for the box is shown rounded, after a "≈", until
/// the box has the focus: cut off, it could lose its exponent.
class NumberEdit : public QLineEdit {
    Q_OBJECT

public:
    explicit NumberEdit(Field field);

    /// Shows the field's value again, unless the user is in the middle of typing.
    void refresh();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void refused(const QString& reason);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QString fittedText() const;
    void showValue();
    void commit();
    QString objectionTo(std::optional<double> value) const;
    void setWrong(bool wrong);

    Field m_field;
    std::optional<double> m_value; ///< As of the last refresh.
    QString m_formula;             ///< What was typed for that value, unless it was a bare number.
};

} // namespace carom
