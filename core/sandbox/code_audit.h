#pragma once

#include "core/sandbox/sandbox.h"

namespace carom {

/// Another way to call a function or to count touching, under which it is right in every case.
struct Offer {
    CallForm form;
    bool eitherTouch = false;

    Code appliedTo(Code code) const {
        if (!form.conventions.empty()) code.call = form.text;
        code.eitherTouch = eitherTouch;
        return code;
    }
};

struct CodeAudit : Audit {
    Calling calling;
    std::optional<Offer> offer;
};

/// The audit, or the trouble that kept the code from loading.
std::variant<CodeAudit, Trouble> auditCode(const Code& code, CaseOptions options = {}, const Meter& meter = {});

bool passes(const std::variant<CodeAudit, Trouble>& result);

} // namespace carom
