// What takes a `LocalizedStringKey` takes a `LocalizedStringResource` too.

extension View {
    /// Shows an alert, with a message, while a binding is true.
    @_disfavoredOverload
    public func alert<Actions: View, Message: View>(
        _ title: LocalizedStringResource, isPresented: Binding<Bool>, @ViewBuilder actions: () -> Actions,
        @ViewBuilder message: () -> Message
    ) -> some View {
        alert(LocalizedStringKey(showing: title), isPresented: isPresented, actions: actions, message: message)
    }

    /// Shows an alert while a binding is true.
    @_disfavoredOverload
    public func alert<Actions: View>(
        _ title: LocalizedStringResource, isPresented: Binding<Bool>, @ViewBuilder actions: () -> Actions
    ) -> some View {
        alert(LocalizedStringKey(showing: title), isPresented: isPresented, actions: actions)
    }

    /// Shows an alert about a value, with a message, while a binding is true.
    @_disfavoredOverload
    public func alert<Actions: View, Message: View, Value>(
        _ title: LocalizedStringResource, isPresented: Binding<Bool>, presenting data: Value?,
        @ViewBuilder actions: (Value) -> Actions, @ViewBuilder message: (Value) -> Message
    ) -> some View {
        alert(
            LocalizedStringKey(showing: title), isPresented: isPresented, presenting: data, actions: actions,
            message: message)
    }

    /// Shows an alert about a value while a binding is true.
    @_disfavoredOverload
    public func alert<Actions: View, Value>(
        _ title: LocalizedStringResource, isPresented: Binding<Bool>, presenting data: Value?,
        @ViewBuilder actions: (Value) -> Actions
    ) -> some View {
        alert(LocalizedStringKey(showing: title), isPresented: isPresented, presenting: data, actions: actions)
    }

    /// Offers choices, with a message, while a binding is true.
    @_disfavoredOverload
    public func confirmationDialog<Actions: View, Message: View>(
        _ title: LocalizedStringResource, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: () -> Actions, @ViewBuilder message: () -> Message
    ) -> some View {
        confirmationDialog(
            LocalizedStringKey(showing: title), isPresented: isPresented, titleVisibility: titleVisibility,
            actions: actions, message: message)
    }

    /// Offers choices while a binding is true.
    @_disfavoredOverload
    public func confirmationDialog<Actions: View>(
        _ title: LocalizedStringResource, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: () -> Actions
    ) -> some View {
        confirmationDialog(
            LocalizedStringKey(showing: title), isPresented: isPresented, titleVisibility: titleVisibility,
            actions: actions)
    }

    /// Offers choices about a value, with a message, while a binding is true.
    @_disfavoredOverload
    public func confirmationDialog<Actions: View, Message: View, Value>(
        _ title: LocalizedStringResource, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        presenting data: Value?, @ViewBuilder actions: (Value) -> Actions, @ViewBuilder message: (Value) -> Message
    ) -> some View {
        confirmationDialog(
            LocalizedStringKey(showing: title), isPresented: isPresented, titleVisibility: titleVisibility,
            presenting: data, actions: actions, message: message)
    }

    /// Offers choices about a value while a binding is true.
    @_disfavoredOverload
    public func confirmationDialog<Actions: View, Value>(
        _ title: LocalizedStringResource, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        presenting data: Value?, @ViewBuilder actions: (Value) -> Actions
    ) -> some View {
        confirmationDialog(
            LocalizedStringKey(showing: title), isPresented: isPresented, titleVisibility: titleVisibility,
            presenting: data, actions: actions)
    }
}
