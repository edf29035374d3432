import Foundation
import SheenRendering
import SheenTesting
import Testing

private final class Entry: Target {
    var text = ""
    var children: [Entry] = []
}

/// Shows texts, and passes through everything else. It can only append.
private class AppendingRenderer {
    let root = Entry(EmptyView())
    var calls: [String] = []
    var scheduled: [() -> Void] = []

    @MainActor func text(of host: MountedHost) -> String? {
        mapAnyView(host.view) { (text: Text) in _TextProxy(text).rawText }
    }

    @MainActor func mountTarget(to parent: Entry, with host: MountedHost) -> Entry? {
        guard let text = text(of: host) else { return mapAnyView(host.view) { (_: any ParentView) in parent } }
        let entry = Entry(host.view)
        entry.text = text
        parent.children.append(entry)
        calls.append("mount \(text)")
        return entry
    }

    @MainActor func update(target: Entry, with host: MountedHost) {
        target.text = text(of: host) ?? ""
        calls.append("update \(target.text)")
    }

    @MainActor func unmount(target: Entry, from parent: Entry, with host: MountedHost, completion: @escaping () -> Void)
    {
        parent.children.removeAll { $0 === target }
        calls.append("unmount \(text(of: host) ?? "")")
        completion()
    }
}

private final class PlainRenderer: AppendingRenderer, Renderer {}

private final class OrderingRenderer: AppendingRenderer, Renderer {
    func mountTarget(before sibling: Entry, to parent: Entry, with host: MountedHost) -> Entry? {
        let entry = mountTarget(to: parent, with: host)
        if let entry, entry !== parent { place(entry, before: sibling, in: parent) }
        return entry
    }

    func move(target: Entry, before sibling: Entry?, in parent: Entry, with host: MountedHost) {
        place(target, before: sibling, in: parent)
        calls.append("move \(target.text)")
    }

    private func place(_ entry: Entry, before sibling: Entry?, in parent: Entry) {
        parent.children.removeAll { $0 === entry }
        parent.children.insert(entry, at: parent.children.firstIndex { $0 === sibling } ?? parent.children.count)
    }
}

enum HostKind: CaseIterable {
    case appending, ordering, gpu
}

@MainActor
private struct Mounted {
    var renderer: AppendingRenderer?
    let read: () -> [String]
    let close: () -> Void

    init(_ view: some View, in kind: HostKind) {
        switch kind {
        case .appending: self.init(view, renderer: PlainRenderer())
        case .ordering: self.init(view, renderer: OrderingRenderer())
        case .gpu: self.init(TestHost(view))
        }
    }

    private init(_ host: TestHost) {
        read = { host.texts }
        close = { host.scene.host.close() }
    }

    private init<Platform: AppendingRenderer & Renderer>(_ view: some View, renderer: Platform)
    where Platform.TargetType == Entry {
        let reconciler = StackReconciler(view: view, target: renderer.root, renderer: renderer) {
            renderer.scheduled.append($0)
        }
        self.renderer = renderer
        read = {
            while let work = renderer.scheduled.popLast() { work() }
            return renderer.root.children.map(\.text)
        }
        close = { reconciler.unmount() }
    }
}

@Observable
private final class Model {
    var ids = [1, 2, 3]
    var title = "Title"
    @ObservationIgnored var events: [String] = []
}

private struct Row: View {
    @State private var visits = 0
    let id: Int
    let model: Model

    var body: some View {
        HStack { Text("\(id)/\(visits)") }.padding()
            .onAppear { visits += 1 }
            .onDisappear { model.events.append("gone \(id)") }
    }
}

private struct Screen: View {
    let model: Model

    var body: some View {
        VStack {
            Text(model.title)
            VStack { ForEach(model.ids, id: \.self) { Row(id: $0, model: model) } }
            Text("End")
        }
    }
}

@MainActor
struct LifecycleTests {
    @Test(arguments: HostKind.allCases)
    func rowsKeepTheirStateAndOrderThroughAnyChanges(kind: HostKind) {
        let model = Model()
        let mounted = Mounted(Screen(model: model), in: kind)
        for ids in [[1, 2, 3], [3, 1, 2], [4, 3, 2, 5], [], [7, 6], [6, 8, 7]] {
            model.ids = ids
            #expect(mounted.read() == ["Title"] + ids.map { "\($0)/1" } + ["End"])
        }
        mounted.close()
        #expect(model.events.sorted() == (1...8).map { "gone \($0)" })
    }

    @Test func mountingNeverCallsTheSchedulerAndChangesCallItOnce() {
        let model = Model()
        let mounted = Mounted(Screen(model: model), in: .ordering)
        #expect(mounted.renderer?.scheduled.count == 0)
        model.title = "Other"
        model.ids = [1]
        #expect(mounted.renderer?.scheduled.count == 1)
    }

    @Test func changesArriveAsTheFewestOperations() {
        let model = Model()
        let mounted = Mounted(Screen(model: model), in: .ordering)
        func calls(after change: () -> Void) -> [String]? {
            mounted.renderer?.calls = []
            change()
            _ = mounted.read()
            return mounted.renderer?.calls
        }
        #expect(calls { model.title = "Other" } == ["update Other"])
        #expect(calls { model.ids = [2, 3, 1] } == ["move 1/1"])
        #expect(calls { model.ids = [2, 9, 1] } == ["unmount 3/1", "mount 9/1"])
    }

    @Test func aSchedulerMayCallStraightBack() async {
        let (model, renderer) = (Model(), PlainRenderer())
        let reconciler = StackReconciler(view: Screen(model: model), target: renderer.root, renderer: renderer) { $0() }
        model.title = "Other"
        await withCheckedContinuation { done in DispatchQueue.main.async { done.resume() } }
        #expect(renderer.root.children.first?.text == "Other")
        reconciler.unmount()
    }

    @Test func theExampleRuns() throws {
        let (process, pipe) = (Process(), Pipe())
        process.executableURL = Bundle.main.bundleURL.appendingPathComponent("OutlineRenderer")
        process.standardOutput = pipe
        try process.run()
        let output = String(decoding: pipe.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
        #expect(output == "button\n  Press\nPressed 1 time\nbutton\n  Press\n")
    }
}

@MainActor
struct RedactedMountingTests {
    @Test func aRedactedTextArrivesMasked() {
        let renderer = PlainRenderer()
        let view = VStack {
            Text("PIN")
            Text("1234").privacySensitive()
        }
        let reconciler = StackReconciler(
            view: view.redacted(reason: .privacy), target: renderer.root, renderer: renderer
        ) { _ in }
        #expect(renderer.root.children.map(\.text) == ["PIN", "████"])
        reconciler.unmount()
    }
}
