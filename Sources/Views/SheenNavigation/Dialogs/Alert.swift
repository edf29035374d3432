/// The older description of an alert.
public struct Alert {
    /// A button of an alert or an action sheet.
    public struct Button {
        fileprivate let label: Text
        fileprivate let role: ButtonRole?
        fileprivate let action: (() -> Void)?

        /// An ordinary button.
        public static func `default`(_ label: Text, action: (() -> Void)? = {}) -> Button {
            Button(label: label, role: nil, action: action)
        }

        /// A button that backs out.
        public static func cancel(_ label: Text, action: (() -> Void)? = {}) -> Button {
            Button(label: label, role: .cancel, action: action)
        }

        /// A button that backs out, labelled "Cancel".
        public static func cancel(_ action: (() -> Void)? = {}) -> Button { cancel(Text("Cancel"), action: action) }

        /// A button that deletes something.
        public static func destructive(_ label: Text, action: (() -> Void)? = {}) -> Button {
            Button(label: label, role: .destructive, action: action)
        }
    }

    fileprivate let parts: DialogParts

    /// An alert with one button, by default "OK".
    public init(title: Text, message: Text? = nil, dismissButton: Button? = nil) {
        parts = DialogParts(title: title, message: message, buttons: [dismissButton].compactMap { $0 })
    }

    /// An alert with two buttons.
    public init(title: Text, message: Text? = nil, primaryButton: Button, secondaryButton: Button) {
        parts = DialogParts(title: title, message: message, buttons: [primaryButton, secondaryButton])
    }
}

/// The older description of a confirmation dialog.
public struct ActionSheet {
    public typealias Button = Alert.Button

    fileprivate let parts: DialogParts

    /// A cancel button is added if `buttons` has none.
    public init(title: Text, message: Text? = nil, buttons: [Button] = [.cancel()]) {
        parts = DialogParts(title: title, message: message, buttons: buttons)
    }
}

private struct DialogParts {
    let title: Text
    let message: Text?
    let buttons: [Alert.Button]

    @MainActor func dialog(_ kind: Dialog.Kind) -> Dialog {
        let actions = ForEach(buttons.indices, id: \.self) { index in
            Button(role: buttons[index].role, action: { buttons[index].action?() }, label: { buttons[index].label })
        }
        return Dialog(kind: kind, title: title, message: AnyView(message), actions: AnyView(actions))
    }
}

extension View {
    /// Shows an alert while a binding is true.
    public func alert(isPresented: Binding<Bool>, content: () -> Alert) -> some View {
        dialog(isPresented) { content().parts.dialog(.alert) }
    }

    /// Shows an alert while a binding has a value.
    public func alert<Item: Identifiable>(item: Binding<Item?>, content: (Item) -> Alert) -> some View {
        dialog(PresentationRequest(item), item.wrappedValue.map { content($0).parts.dialog(.alert) })
    }

    /// Shows an action sheet while a binding is true.
    public func actionSheet(isPresented: Binding<Bool>, content: () -> ActionSheet) -> some View {
        dialog(isPresented) { content().parts.dialog(.confirmation) }
    }

    /// Shows an action sheet while a binding has a value.
    public func actionSheet<Item: Identifiable>(item: Binding<Item?>, content: (Item) -> ActionSheet) -> some View {
        dialog(PresentationRequest(item), item.wrappedValue.map { content($0).parts.dialog(.confirmation) })
    }

    /// Describes the dialog only while it is wanted, since its texts may rely on data that is there only then.
    func dialog(_ isPresented: Binding<Bool>, _ describe: () -> Dialog) -> some View {
        dialog(PresentationRequest(isPresented), isPresented.wrappedValue ? describe() : nil)
    }

    private func dialog<Item>(_ request: PresentationRequest<Item>, _ dialog: Dialog?) -> some View {
        modifier(
            Presenter(request: request) { _, presentation in
                dialog.map { DialogView(dialog: $0, presentation: presentation) }
            })
    }
}
