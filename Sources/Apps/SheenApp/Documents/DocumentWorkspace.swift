import SheenNavigation

/// Gives a launch screen a ``DocumentSession``, and shows that session's dialogs.
struct DocumentWorkspace: ViewModifier {
    @Retained({ _ in DocumentSession() }) private var session: DocumentSession
    @Environment(\.documentLauncher) private var launcher: DocumentLauncher
    let readableTypes: [UTType]

    func body(content: Content) -> some View {
        let session: DocumentSession = session
        session.makeBlank = launcher.makeBlank.map { make in
            { [launcher] in
                let type: UTType = launcher.blankType ?? .data
                return try launcher.store(make(type), as: type)
            }
        }
        return dialogs(over: content)
            .onChange(of: session.opened.value) { [document = session.current.value] old, _ in
                if let old { session.didLeave(old, with: document) }
            }
            .environment(\.documentLauncher.opened, session.opened.binding)
            .environment(\.documentSession, session)
            .focusedSceneValue(\.documentSession, session)
            .modifier(CloseGuard(mayClose: session.mayClose))
    }

    private func dialogs(over content: Content) -> some View {
        let session: DocumentSession = session
        let (copy, question) = (session.copy.value, session.question.value)
        return
            content
            .fileImporter(isPresented: session.isBrowsing.binding, allowedContentTypes: readableTypes) {
                if let file = try? $0.get() { session.opened.value = file }
            }
            .fileExporter(
                isPresented: session.isCopying.binding, document: copy, contentTypes: copy.map { [$0.type] } ?? [],
                defaultFilename: copy?.name, onCompletion: session.didCopy
            ) { session.answer(losingChanges: false) }
            .alert(
                "“\(question?.document.file.lastPathComponent ?? "")” has unsaved changes",
                isPresented: session.isAsking.binding
            ) {
                Button("Save a Copy…", action: session.saveCopy)
                Button("Discard Changes", role: .destructive) { session.answer(losingChanges: true) }
                Button("Cancel", role: .cancel) { session.answer(losingChanges: false) }
            } message: {
                Text(question?.reason ?? "")
            }
            .alert("The document could not be written", isPresented: session.failure.binding.hasValue(), actions: {}) {
                Text(session.failure.value ?? "")
            }
    }
}

extension Cell {
    fileprivate var binding: Binding<Value> { Binding(get: { self.value }, set: { self.value = $0 }) }
}
