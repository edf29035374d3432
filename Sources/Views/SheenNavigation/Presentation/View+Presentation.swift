private struct PopoverModifier<Item, Popover: View>: ViewModifier {
    @Retained(BoxReference.init) private var source: BoxReference
    let request: PresentationRequest<Item>
    let attachment: PopoverAttachmentAnchor
    let arrowEdge: Edge?
    let popover: (Item) -> Popover

    func body(content: Content) -> some View {
        let anchor = PopoverAnchor(source: source, attachment: attachment, arrowEdge: arrowEdge)
        content.referenced(by: source).presenting(request, as: .popover, anchor: anchor, content: popover)
    }
}

extension View {
    fileprivate func presenting<Item, Content: View>(
        _ request: PresentationRequest<Item>, as form: SheetForm, anchor: PopoverAnchor? = nil,
        onDismiss: (() -> Void)? = nil, content: @escaping (Item) -> Content
    ) -> some View {
        modifier(
            Presenter(request: request) {
                SheetView(form: form, anchor: anchor, presentation: $1, onDismiss: onDismiss, content: content($0))
            })
    }

    /// Shows a sheet while a binding is true.
    public func sheet<Content: View>(
        isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> Content
    ) -> some View {
        presenting(PresentationRequest(isPresented), as: .sheet, onDismiss: onDismiss) { content() }
    }

    /// Shows a sheet while a binding has a value.
    public func sheet<Item: Identifiable, Content: View>(
        item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> Content
    ) -> some View {
        presenting(PresentationRequest(item), as: .sheet, onDismiss: onDismiss, content: content)
    }

    /// Covers the window while a binding is true.
    public func fullScreenCover<Content: View>(
        isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> Content
    ) -> some View {
        presenting(PresentationRequest(isPresented), as: .cover, onDismiss: onDismiss) { content() }
    }

    /// Covers the window while a binding has a value.
    public func fullScreenCover<Item: Identifiable, Content: View>(
        item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> Content
    ) -> some View {
        presenting(PresentationRequest(item), as: .cover, onDismiss: onDismiss, content: content)
    }

    /// Shows a popover beside this view while a binding is true.
    public func popover<Content: View>(
        isPresented: Binding<Bool>, attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds), arrowEdge: Edge? = nil,
        @ViewBuilder content: @escaping () -> Content
    ) -> some View {
        modifier(
            PopoverModifier(
                request: PresentationRequest(isPresented), attachment: attachmentAnchor, arrowEdge: arrowEdge
            ) { content() })
    }

    /// Shows a popover beside this view while a binding has a value.
    public func popover<Item: Identifiable, Content: View>(
        item: Binding<Item?>, attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds), arrowEdge: Edge? = nil,
        @ViewBuilder content: @escaping (Item) -> Content
    ) -> some View {
        modifier(
            PopoverModifier(
                request: PresentationRequest(item), attachment: attachmentAnchor, arrowEdge: arrowEdge, popover: content
            ))
    }
}
