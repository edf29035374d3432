/// An alert or a confirmation dialog, as the app describes it.
struct Dialog {
    enum Kind {
        case alert, confirmation
    }

    let kind: Kind
    let title: Text?
    let message: AnyView
    let actions: AnyView
}

struct DialogView: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let dialog: Dialog
    let presentation: Presentation

    private var isAlert: Bool { dialog.kind == .alert }

    private var style: DialogButtonStyle {
        DialogButtonStyle(presentation: presentation, fontSize: isAlert ? 17 : 20, height: isAlert ? 44 : 56)
    }

    var body: some View {
        let title = dialog.title?.string(in: environment) ?? ""
        SubviewReader(dialog.actions.textFieldStyle(.roundedBorder).font(.footnote).buttonStyle(style)) { subviews in
            let actions = DialogActions(subviews)
            let cancel: @MainActor () -> Void = { (actions.cancel?.action?.perform ?? presentation.dismiss)() }
            Scrim { if !isAlert { cancel() } }
            Container(DialogPlacement(isAlert: isAlert)) {
                if isAlert {
                    alert(actions, hasTitle: !title.isEmpty)
                } else {
                    sheet(actions, hasTitle: !title.isEmpty)
                }
            }
            .modifier(
                ModalScope(isAlert: true, onCancel: escape(actions, cancel: cancel), onReturn: confirmation(actions))
            )
            .entering(fromScale: isAlert ? 1.15 : nil)
        }
        .detachedFromAnchorStyling()
        .environment(\.isEnabled, true)
    }

    /// An alert that offers only real choices waits for one of them, unless there is just one.
    private func escape(_ actions: DialogActions, cancel: @escaping @MainActor () -> Void) -> (@MainActor () -> Void)? {
        guard isAlert, actions.cancel == nil, !actions.choices.isEmpty, !needsCancel(actions) else { return cancel }
        return actions.choices.count == 1 ? actions.choices[0].action?.perform : nil
    }

    private func confirmation(_ actions: DialogActions) -> (@MainActor () -> Void)? {
        guard isAlert, actions.choices.count < 2 else { return nil }
        guard let only = (actions.choices.first ?? actions.cancel)?.action else { return { presentation.dismiss() } }
        return only.role == .destructive ? nil : only.perform
    }

    private func needsCancel(_ actions: DialogActions) -> Bool {
        actions.cancel == nil && (!isAlert || actions.choices.contains { $0.action?.role == .destructive })
    }

    @ViewBuilder private func cancelButton(_ actions: DialogActions) -> some View {
        if let cancel = actions.cancel {
            cancel
        } else {
            Button(needsCancel(actions) ? "Cancel" : "OK", role: .cancel) {}.buttonStyle(style)
        }
    }

    private func alert(_ actions: DialogActions, hasTitle: Bool) -> some View {
        let hasCancel: Bool = actions.cancel != nil || needsCancel(actions) || actions.choices.isEmpty
        let isPair: Bool = actions.choices.count + (hasCancel ? 1 : 0) == 2
        let fitsInRow: Bool = isPair && actions.choices.allSatisfy { $0.box.size(for: .unspecified).width <= 135 }
        return DialogCard {
            VStack(spacing: 4) {
                if hasTitle { dialog.title?.font(.headline) }
                dialog.message.font(.footnote)
                if !actions.fields.isEmpty { VStack(spacing: 6) { ForEach(actions.fields) { $0 } }.padding(.top, 10) }
            }
            .padding(EdgeInsets(top: 20, leading: 16, bottom: 18, trailing: 16))
            if fitsInRow {
                Hairline()
                HStack(spacing: 0) {
                    if hasCancel { cancelButton(actions) }
                    ForEach(actions.choices) { $0 }
                }
                .overlay { Hairline(axis: .vertical) }
            } else {
                ForEach(actions.choices) { $0.overlay(alignment: .top) { Hairline() } }
                if hasCancel { cancelButton(actions).overlay(alignment: .top) { Hairline() } }
            }
        }
    }

    private func sheet(_ actions: DialogActions, hasTitle: Bool) -> some View {
        VStack(spacing: 8) {
            SubviewReader(
                dialog.message.font(.footnote).foregroundStyle(Color.secondary).multilineTextAlignment(.center)
            ) { lines in
                let hasHeader: Bool = hasTitle || !lines.isEmpty
                DialogCard {
                    if hasHeader {
                        VStack(spacing: 4) {
                            if hasTitle {
                                dialog.title?.font(.footnote.weight(.semibold)).foregroundStyle(Color.secondary)
                            }
                            ForEach(lines) { $0 }
                        }
                        .padding(16)
                    }
                    ForEach(actions.choices) { choice in
                        choice.overlay(alignment: .top) {
                            if hasHeader || choice.id != actions.choices[0].id { Hairline() }
                        }
                    }
                }
            }
            cancelButton(actions)
                .background(Color.system("tertiarySystemBackground"))
                .clipShape(RoundedRectangle(cornerRadius: 14))
        }
    }
}

/// Frosted glass around a column, which scrolls when the window is too low for it.
private struct DialogCard<Content: View>: View {
    @ViewBuilder let content: Content

    var body: some View {
        FittedScrollView { VStack(spacing: 0) { content }.frame(maxWidth: .infinity).multilineTextAlignment(.center) }
            .background(.thickMaterial)
            .clipShape(RoundedRectangle(cornerRadius: 14))
    }
}

/// Puts an alert in the middle of the window, and a confirmation dialog at its foot.
private struct DialogPlacement: Element {
    let isAlert: Bool

    var features: ElementFeatures { [.isLayoutBoundary, .readsSafeArea] }

    func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        guard let card = box.subviews.first else { return }
        let unsafe: EdgeInsets = box.safeArea.overlap
        let room = ProposedViewSize(
            width: min(isAlert ? 270 : 400, size.width - 16), height: size.height - 24 - unsafe.total.height)
        let own = card.size(for: room)
        let top =
            isAlert
            ? (size.height - box.graph.keyboardHeight - own.height) / 2
            : size.height - own.height - max(unsafe.bottom, 10)
        card.place(at: CGPoint(x: (size.width - own.width) / 2, y: top), proposal: room)
    }
}
