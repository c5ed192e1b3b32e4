#include "widgets/code/function_choices.h"

#include "core/audit/calls.h"
#include "widgets/code/javascript.h"
#include "widgets/style/controls.h"

namespace carom {
namespace {

void setFunction(Code& code, const QString& name) {
    code.function = name.toStdString();
    code.signature = signatureFromName(code.function).value_or(code.signature);
    code.call.clear();
}

} // namespace

FunctionChoices::FunctionChoices(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_parameters(plainLabel({}, Tone::Quiet)) {
    setNames(m_function, "function", tr("Function"));
    m_function->setPlaceholderText(tr("Function"));
    m_function->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_function->setMinimumContentsLength(7);
    connect(m_function, &QComboBox::textActivated, this,
            [this](const QString& name) { edit([&](Code& code) { setFunction(code, name); }); });
    QBoxLayout* row = rowOf({Slot(m_function, 1), plainLabel(tr("takes"), Tone::Quiet)}, 5, QMargins());
    for (std::size_t i = 0; i < m_arguments.size(); ++i) {
        QComboBox* box = m_arguments[i];
        setNames(box, QString("argument%1").arg(i + 1), i == 0 ? tr("First shape") : tr("Second shape"));
        box->addItems({tr("Point"), tr("Segment"), tr("Circle"), tr("Rectangle"), tr("Triangle"), tr("Polygon")});
        connect(box, &QComboBox::activated, this, [this, i](int item) {
            edit([&](Code& code) { code.signature.at(i) = static_cast<Argument>(item); });
        });
        row->addWidget(box);
    }
    m_header = paneOf(row);

    setNames(m_returns, "returns", tr("What it returns"));
    m_returns->addItems(
        {tr("Hit or miss"), tr("Distance"), tr("Closest point"), tr("Push"), tr("Time of impact"), tr("Bounce")});
    connect(m_returns, &QComboBox::activated, this,
            [this](int item) { edit([&](Code& code) { code.returns = static_cast<Returns>(item); }); });
    setNames(m_call, "call", tr("How it is called"));
    m_call->setToolTip(tr("Carom finds out how to call it. To say so yourself, write an expression in a and b."));
    m_call->setClearButtonEnabled(true);
    connect(m_call, &QLineEdit::editingFinished, this,
            [this] { edit([&](Code& code) { code.call = m_call->text().trimmed().toStdString(); }); });
    m_eitherTouch->setObjectName("eitherTouch");
    connect(m_eitherTouch, &QCheckBox::clicked, this,
            [this](bool on) { edit([&](Code& code) { code.eitherTouch = on; }); });
    m_calling = paneOf(rowOf({plainLabel(tr("Returns"), Tone::Quiet), m_returns,
                              plainLabel(tr("when called as"), Tone::Quiet), Slot(m_call, 1), m_eitherTouch},
                             5, QMargins()));
    m_parameters->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_parameters->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_footer = paneOf(columnOf({m_calling, m_parameters}, 0, QMargins()));

    for (const auto signal : {&Document::replaced, &Document::codeChanged, &Document::locksChanged})
        connect(&document, signal, this, &FunctionChoices::refresh);
    refresh();
}

void FunctionChoices::edit(const std::function<void(Code&)>& change) {
    Code code = m_document.exercise().code;
    change(code);
    if (code == m_document.exercise().code) return;
    Q_EMIT chosen();
    m_document.setCode(std::move(code));
}

Code FunctionChoices::withLikelyFunction(Code code) const {
    const QStringList names = functionsIn(qt(code.source));
    if (m_document.locks().function || names.isEmpty() || names.contains(qt(code.function))) return code;
    const auto likely = std::ranges::find_if(
        names, [](const QString& name) { return signatureFromName(name.toStdString()).has_value(); });
    setFunction(code, likely != names.end() ? *likely : names.front());
    return code;
}

void FunctionChoices::showCall(const std::string& call) {
    const Code& code = m_document.exercise().code;
    m_call->setPlaceholderText(
        qt(call.empty() ? callFormsOf(code.function.empty() ? "f" : code.function, code.purpose()).front().text
                        : call));
}

void FunctionChoices::refresh() {
    const Code& code = m_document.exercise().code;
    if (code.kind != Code::Kind::Function) return;
    const QString function = qt(code.function);
    QStringList names = functionsIn(qt(code.source));
    if (!function.isEmpty() && !names.contains(function)) names << function;
    m_function->clear();
    m_function->addItems(names);
    m_function->setCurrentIndex(static_cast<int>(names.indexOf(function)));
    for (std::size_t i = 0; i < m_arguments.size(); ++i)
        m_arguments[i]->setCurrentIndex(static_cast<int>(code.signature.at(i)));
    m_returns->setCurrentIndex(static_cast<int>(code.returns));
    m_call->setText(qt(code.call));
    showCall({});
    m_eitherTouch->setChecked(code.eitherTouch);
    m_eitherTouch->setVisible(code.returns == Returns::Hit);

    const bool isSet = m_document.locks().function;
    for (QWidget* control : m_header->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        control->setVisible(!isSet);
    m_calling->setVisible(!isSet);
    // A task that spells out its call shows the parameters in its code.
    m_parameters->setVisible(isSet && code.call.empty());
    QStringList parameters;
    for (const std::string& name : parameterNames(code.signature)) parameters << qt(name);
    if (code.purpose().takesMove()) parameters << "dx" << "dy";
    const QString call = function + '(' + parameters.join(", ") + ')';
    m_parameters->setText((code.returns != Returns::Hit || code.eitherTouch ? tr("Called as %1.")
                           : std::ranges::count(code.signature, Argument::Polygon) > 0
                               ? tr("Called as %1, with arrays of {x, y}. Touching and lying inside are hits.")
                               : tr("Called as %1. Touching and lying inside are hits."))
                              .arg(call));
}

} // namespace carom
