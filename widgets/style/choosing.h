#pragma once

#include <QAbstractItemView>

namespace carom {

/// Calls `act` with the index of an item that is clicked, or chosen by Enter.
void onChosen(QAbstractItemView& view, const QObject* context, const auto& act) {
    // Not a loop: with MinGW, a constant list of a DLL's signals holds addresses that Qt does not recognise.
    QObject::connect(&view, &QAbstractItemView::clicked, context, act);
    QObject::connect(&view, &QAbstractItemView::activated, context, act);
}

} // namespace carom
