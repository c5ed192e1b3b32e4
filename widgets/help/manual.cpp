#include "widgets/help/manual.h"

#include "core/files/bytes.h"
#include "widgets/style/controls.h"
#include "widgets/style/markdown.h"

#include <QAbstractTextDocumentLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

namespace carom {
namespace {

constexpr std::array pages{"guide.md",        "definitions.md", "importing.md",  "code.md",
                           "games.md",        "homework.md",    "lessons.md",    "file-format.md",
                           "command-line.md", "mathematics.md", "installing.md", "library.md",
                           "architecture.md", "benchmarks.md",  "credits.md"};
constexpr int pictureWidth = 660;

QString textOf(const QString& page) {
    return QString::fromUtf8(readBytes(":/docs/" + page));
}

/// Qt's own look for Markdown is cramped, and its pictures are at full size.
void dress(QTextDocument& document) {
    const Theme& theme = Theme::current();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 1) format.setTopMargin(22);
        if (format.headingLevel() > 0) format.setBottomMargin(6);
        if (format.hasProperty(QTextFormat::BlockCodeFence)) format.setBackground(theme.chrome);
        cursor.setBlockFormat(format);
        if (QTextImageFormat image =
                block.begin().atEnd() ? QTextImageFormat() : block.begin().fragment().charFormat().toImageFormat();
            !image.name().isEmpty()) {
            const QString name = ":/docs/" + image.name();
            image.setName("fitted:" + image.name());
            document.addResource(QTextDocument::ImageResource, image.name(),
                                 QImage(name).scaledToWidth(pictureWidth, Qt::SmoothTransformation));
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.setCharFormat(image);
        }
    }
    dressTables(document);
}

} // namespace

Manual::Manual(QWidget* parent) : QDialog(parent) {
    setObjectName("manual");
    setWindowTitle(tr("Carom’s manual"));
    for (const char* page : pages) m_pages->addItem(textOf(page).section('\n', 0, 0).mid(2));
    m_pages->setAccessibleName(tr("Pages"));
    m_pages->setFixedWidth(210);
    m_pages->setWordWrap(true);
    m_pages->setSpacing(3);
    m_text->setAccessibleName(tr("The page"));
    m_text->setOpenLinks(false);
    m_text->setFont(textFont(14));
    m_text->document()->setDocumentMargin(18);
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Find on this page"));
    search->setAccessibleName(search->placeholderText());

    setLayout(rowOf({columnOf({m_pages, search}), Slot(m_text, 1)}));
    resize(980, 640);

    connect(m_pages, &QListWidget::currentRowChanged, this,
            [this](int row) { showPage(pages.at(static_cast<std::size_t>(row))); });
    connect(m_text, &QTextBrowser::anchorClicked, this, &Manual::follow);
    connect(search, &QLineEdit::returnPressed, this, [this, search] {
        if (m_text->find(search->text())) return;
        m_text->moveCursor(QTextCursor::Start);
        m_text->find(search->text());
    });
    m_pages->setCurrentRow(0);
}

void Manual::showPage(const QString& name) {
    m_text->setMarkdown(textOf(name));
    dress(*m_text->document());
    m_text->verticalScrollBar()->setValue(0);
}

void Manual::follow(const QUrl& link) {
    static const QRegularExpression punctuation(R"([^\w -])");
    if (const auto page = std::ranges::find(pages, link.path(), [](const char* name) { return QString(name); });
        page != pages.end())
        m_pages->setCurrentRow(static_cast<int>(page - pages.begin()));
    for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next())
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(punctuation).replace(' ', '-') == link.fragment())
            m_text->verticalScrollBar()->setValue(
                qRound(m_text->document()->documentLayout()->blockBoundingRect(block).top()));
}

} // namespace carom
