#pragma once

#include "widgets/model/document.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace carom {

/// The controls that say which function is tested, on what, and how it is called. They edit the document's code.
class FunctionChoices : public QObject {
    Q_OBJECT

public:
    FunctionChoices(Document& document, QObject* parent);

    /// For above the editor, and for below it.
    QWidget* header() const { return m_header; }
    QWidget* footer() const { return m_footer; }

    /// Shows the call that Carom has chosen, where the user has written none.
    void showCall(const std::string& call);
    /// The code with its function kept if the source still has it, or else with the likeliest.
    Code withLikelyFunction(Code code) const;

Q_SIGNALS:
    /// What an audit found is no longer about this function.
    void chosen();

private:
    void edit(const std::function<void(Code&)>& change);
    void refresh();

    Document& m_document;
    QComboBox* m_function = new QComboBox;
    std::array<QComboBox*, 2> m_arguments{new QComboBox, new QComboBox};
    QComboBox* m_returns = new QComboBox;
    QLineEdit* m_call = new QLineEdit;
    QCheckBox* m_eitherTouch = new QCheckBox(tr("Touching may miss"));
    QLabel* m_parameters;
    QWidget* m_header = nullptr;
    QWidget* m_footer = nullptr;
    QWidget* m_calling = nullptr;
};

} // namespace carom
