#pragma once

#include <QString>

#include <string>

namespace carom {

/// Any text as LaTeX that compiles with every engine and runs no command. Where pdfLaTeX has no glyph it prints the
/// character's code.
std::string latexText(const QString& text);

/// Puts a preamble around it.
std::string latexDocument(const std::string& body);

} // namespace carom
