extension View {
    /// Shows an alert, with a message, while a binding is true.
    public func alert<Actions: View, Message: View>(
        _ title: Text, isPresented: Binding<Bool>, @ViewBuilder actions: () -> Actions,
        @ViewBuilder message: () -> Message
    ) -> some View {
        alert(title, isPresented: isPresented, presenting: (), actions: { _ in actions() }, message: { _ in message() })
    }

    /// Shows an alert, with a message, while a binding is true.
    public func alert<Actions: View, Message: View>(
        _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, @ViewBuilder actions: () -> Actions,
        @ViewBuilder message: () -> Message
    ) -> some View {
        alert(Text(titleKey), isPresented: isPresented, actions: actions, message: message)
    }

    /// Shows an alert, with a message, while a binding is true.
    @_disfavoredOverload
    public func alert<Actions: View, Message: View>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, @ViewBuilder actions: () -> Actions,
        @ViewBuilder message: () -> Message
    ) -> some View {
        alert(Text(title), isPresented: isPresented, actions: actions, message: message)
    }

    /// Shows an alert while a binding is true.
    public func alert<Actions: View>(_ title: Text, isPresented: Binding<Bool>, @ViewBuilder actions: () -> Actions)
        -> some View
    {
        alert(title, isPresented: isPresented, actions: actions) { EmptyView() }
    }

    /// Shows an alert while a binding is true.
    public func alert<Actions: View>(
        _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, @ViewBuilder actions: () -> Actions
    ) -> some View {
        alert(Text(titleKey), isPresented: isPresented, actions: actions)
    }

    /// Shows an alert while a binding is true.
    @_disfavoredOverload
    public func alert<Actions: View>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, @ViewBuilder actions: () -> Actions
    ) -> some View {
        alert(Text(title), isPresented: isPresented, actions: actions)
    }

    /// Shows an alert about a value, with a message, while a binding is true.
    public func alert<Actions: View, Message: View, Value>(
        _ title: Text, isPresented: Binding<Bool>, presenting data: Value?, @ViewBuilder actions: (Value) -> Actions,
        @ViewBuilder message: (Value) -> Message
    ) -> some View {
        dialog(isPresented) {
            Dialog(kind: .alert, title: title, message: AnyView(data.map(message)), actions: AnyView(data.map(actions)))
        }
    }

    /// Shows an alert about a value, with a message, while a binding is true.
    public func alert<Actions: View, Message: View, Value>(
        _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: Value?,
        @ViewBuilder actions: (Value) -> Actions, @ViewBuilder message: (Value) -> Message
    ) -> some View {
        alert(Text(titleKey), isPresented: isPresented, presenting: data, actions: actions, message: message)
    }

    /// Shows an alert about a value, with a message, while a binding is true.
    @_disfavoredOverload
    public func alert<Actions: View, Message: View, Value>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, presenting data: Value?,
        @ViewBuilder actions: (Value) -> Actions, @ViewBuilder message: (Value) -> Message
    ) -> some View {
        alert(Text(title), isPresented: isPresented, presenting: data, actions: actions, message: message)
    }

    /// Shows an alert about a value while a binding is true.
    public func alert<Actions: View, Value>(
        _ title: Text, isPresented: Binding<Bool>, presenting data: Value?, @ViewBuilder actions: (Value) -> Actions
    ) -> some View {
        alert(title, isPresented: isPresented, presenting: data, actions: actions) { _ in EmptyView() }
    }

    /// Shows an alert about a value while a binding is true.
    public func alert<Actions: View, Value>(
        _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: Value?,
        @ViewBuilder actions: (Value) -> Actions
    ) -> some View {
        alert(Text(titleKey), isPresented: isPresented, presenting: data, actions: actions)
    }

    /// Shows an alert about a value while a binding is true.
    @_disfavoredOverload
    public func alert<Actions: View, Value>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, presenting data: Value?,
        @ViewBuilder actions: (Value) -> Actions
    ) -> some View {
        alert(Text(title), isPresented: isPresented, presenting: data, actions: actions)
    }

    /// Shows an alert about an error, with a message, while a binding is true.
    public func alert<Failure: LocalizedError, Actions: View, Message: View>(
        isPresented: Binding<Bool>, error: Failure?, @ViewBuilder actions: (Failure) -> Actions,
        @ViewBuilder message: (Failure) -> Message
    ) -> some View {
        alert(
            Text(error?.localizedDescription ?? ""), isPresented: isPresented, presenting: error, actions: actions,
            message: message)
    }

    /// Shows an alert about an error while a binding is true.
    public func alert<Failure: LocalizedError, Actions: View>(
        isPresented: Binding<Bool>, error: Failure?, @ViewBuilder actions: () -> Actions
    ) -> some View {
        alert(Text(error?.localizedDescription ?? ""), isPresented: isPresented, actions: actions)
    }
}
