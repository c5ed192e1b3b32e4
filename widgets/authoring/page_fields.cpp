#include "widgets/authoring/page_fields.h"

#include "widgets/model/numbers.h"
#include "widgets/style/controls.h"

#include <QAction>
#include <QStyle>
#include <QWheelEvent>

namespace carom {
namespace {

/// Leaves the wheel to the form, as scrolling past it would otherwise edit the lesson.
class FormComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

EditStep changeOf(const QString& name, const QString& label) {
    return {Phrase::tr("Change: %1").arg(label), name};
}

} // namespace

QLineEdit* PageFields::line(const QString& name, const QString& label, const Place<std::string>& place) const {
    auto* edit = new QLineEdit(qt(valueAt(place)));
    setNames(edit, name, label);
    QObject::connect(edit, &QLineEdit::textChanged, edit, [=, &author = m_author](const QString& text) {
        author.editPage(changeOf(name, label), [&](Page& page) { place(page) = text.trimmed().toStdString(); });
    });
    return edit;
}

void PageFields::bind(GrowingEdit& edit, const QString& name, const QString& label,
                      const Place<std::string>& place) const {
    setNames(&edit, name, label);
    QObject::connect(&edit, &QPlainTextEdit::textChanged, &edit, [=, &edit, &author = m_author] {
        author.editPage(changeOf(name, label), [&](Page& page) { place(page) = edit.toPlainText().toStdString(); });
    });
}

GrowingEdit* PageFields::lines(const QString& name, const QString& label, const Place<std::string>& place) const {
    auto* edit = new GrowingEdit(qt(valueAt(place)));
    bind(*edit, name, label, place);
    return edit;
}

MarkupEdit* PageFields::markup(const QString& name, const QString& label, const Place<std::string>& place) const {
    auto* edit = new MarkupEdit(m_author.file(), valueAt(place), label);
    edit->setAccessibleName(label);
    bind(edit->source(), name, label, place);
    return edit;
}

QCheckBox* PageFields::tick(const QString& name, const QString& label, const Place<bool>& place,
                            bool inverted) const {
    auto* box = new QCheckBox(label);
    box->setObjectName(name);
    box->setChecked(valueAt(place) != inverted);
    QObject::connect(box, &QCheckBox::toggled, box, [=, &author = m_author](bool on) {
        author.editPage(changeOf({}, label), [&](Page& page) { place(page) = on != inverted; });
    });
    return box;
}

QComboBox* PageFields::list(const QString& name, const QString& label, const QStringList& items, int current,
                            const std::function<void(int)>& choose) const {
    auto* box = new FormComboBox;
    setNames(box, name, label);
    box->setToolTip(label);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMaxVisibleItems(20);
    box->addItems(items);
    box->setCurrentIndex(current);
    QObject::connect(box, &QComboBox::activated, &m_author, choose);
    return box;
}

QLineEdit* PageFields::number(const QString& name, const QString& label, std::optional<double> value,
                              const std::function<bool(Page&, std::optional<double>)>& set) const {
    auto* edit = new QLineEdit(value ? numberText(*value, 12) : QString());
    setNames(edit, name, label);
    edit->setToolTip(label);
    edit->setFixedWidth(58);
    QObject::connect(edit, &QLineEdit::textChanged, edit, [=, &author = m_author](const QString& text) {
        const std::optional<double> typed = parseNumber(text);
        bool taken = typed ? std::abs(*typed) <= limits::magnitude : text.trimmed().isEmpty();
        if (taken) author.editPage(changeOf(name, label), [&](Page& page) { taken = set(page, typed); });
        edit->setProperty("wrong", !taken);
        edit->style()->polish(edit);
    });
    return edit;
}

QToolButton* PageFields::button(const QString& name, const QString& text, const QString& label,
                                const std::function<void(Page&)>& change) const {
    auto* action = new QAction(text);
    action->setToolTip(label);
    QToolButton* made = buttonFor(action);
    action->setParent(made);
    setNames(made, name, label);
    QObject::connect(action, &QAction::triggered, made,
                     [=, &author = m_author] { author.editPage({.text = label, .restages = true}, change); });
    return made;
}

QLayout* labelled(QWidget* control) {
    if (const auto* markup = qobject_cast<MarkupEdit*>(control)) markup->source().setPlaceholderText({});
    return columnOf({plainLabel(control->accessibleName(), Tone::Quiet), control}, 2);
}

} // namespace carom
