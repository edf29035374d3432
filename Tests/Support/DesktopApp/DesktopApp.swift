import SwiftUI

/// A form, a list, an alert and some commands, for tests to work from outside. It prints what happens to it.
@main
struct DesktopApp: App {
    var body: some Scene {
        WindowGroup("Order") { Order() }
            .defaultSize(width: 760, height: 640)
            .commands {
                CommandMenu("Kitchen") {
                    Button("Ring") { report("ring") }.keyboardShortcut("?")
                    Button("Wipe", systemImage: "sparkles") { report("wipe") }.keyboardShortcut("}")
                }
            }
        Window("Receipt", id: "receipt") { Receipt() }
    }
}

private struct Order: View {
    @Environment(\.openWindow) private var openWindow: OpenWindowAction
    @State private var name: String = ""
    @State private var table: String = ""
    @State private var isSpicy: Bool = false
    @State private var salt: Double = 0.5
    @State private var portions: Int = 1
    @State private var size: String = "Small"
    @State private var dish: Int?
    @State private var isAsking: Bool = false
    @State private var isImporting: Bool = false

    var body: some View {
        HStack(spacing: 0) {
            Form {
                TextField("Name", text: $name)
                TextField("Table", text: $table).keyboardType(.numberPad)
                Toggle("Spicy", isOn: $isSpicy)
                Slider(value: $salt) { Text("Salt") }
                Stepper("Portions", value: $portions, in: 1...9)
                Picker("Size", selection: $size) { ForEach(["Small", "Large"], id: \.self) { Text($0) } }
                Button("Send") { isAsking = true }
                Button("Import") { isImporting = true }
                Button("Receipt") { openWindow(id: "receipt") }
            }
            List(0..<500, id: \.self, selection: $dish) { Text("Dish \($0 + 1)") }.accessibilityLabel("Dishes")
        }
        .alert("Send the order?", isPresented: $isAsking) {
            Button("Cancel", role: .cancel) {}
            Button("Confirm") { AccessibilityNotification.Announcement("Order sent").post() }
        } message: {
            Text("The kitchen starts at once.")
        }
        .fileImporter(isPresented: $isImporting, allowedContentTypes: [.png]) {
            report("import \((try? $0.get().path) ?? "")")
        }
        .onOpenURL { report("open \($0)") }
        .onChange(of: name) { report("name \($1)") }
        .onAppear { report("ready") }
    }
}

private struct Receipt: View {
    @Environment(\.dismiss) private var dismiss: DismissAction

    var body: some View { Button("Done") { dismiss() }.padding(40) }
}

private func report(_ line: String) {
    FileHandle.standardOutput.write(Data((line + "\n").utf8))
}
