import SheenControls
import SheenViews

/// Shows keys over the foot of the window while a field is edited, and takes their room from the safe area.
package struct OnScreenKeyboard: View {
    @Retained(BoxReference.init) private var window: BoxReference
    @Environment(\.windowShape) private var shape: WindowShape?
    private let isWanted: @MainActor () -> Bool
    private let heightDidChange: @MainActor (CGFloat) -> Void

    /// `isWanted` is asked whenever a field gets the focus.
    package init(isWanted: @escaping @MainActor () -> Bool, heightDidChange: @escaping @MainActor (CGFloat) -> Void) {
        self.isWanted = isWanted
        self.heightDidChange = heightDidChange
    }

    package var body: some View {
        let editor: FieldEditor? = (window.graph.focus.commandTarget?.responder as? FieldEditor).flatMap {
            isWanted() ? $0 : nil
        }
        let height: CGFloat = shape?.isLow.value == true ? 168 : 228
        WindowOverlay(isSystem: true) {
            if let editor {
                Keys(editor: editor).id(ObjectIdentifier(editor))
                    .frame(height: height)
                    .background(Color(light: RGBA(hex: 0xD1D4D9), dark: RGBA(hex: 0x2B2B2D)))
                    .frame(maxHeight: .infinity, alignment: .bottom)
                    .onChange(of: height, initial: true) { cover($1) }
                    .onDisappear { cover(0) }
            }
        }
    }

    private func cover(_ height: CGFloat) {
        window.graph.keyboardHeight = height
        heightDidChange(height)
    }
}

private struct Keys: View {
    @Environment(\.locale) private var locale: Locale
    @State private var chosenPage: KeyboardLayout.Page?
    /// What the Shift key has been set to for the next letter.
    @State private var shift: Bool?
    let editor: FieldEditor

    private var hints: KeyboardHints { editor.content.keyboardHints?() ?? editor.environment[KeyboardHints.self] }

    var body: some View {
        editor.follow()
        let layout = KeyboardLayout(
            hints.type, page: chosenPage ?? KeyboardLayout.firstPage(for: hints.type),
            decimalSeparator: locale.decimalSeparator ?? ".")
        return GeometryReader { area in
            VStack(spacing: 0) {
                ForEach(layout.rows.indices, id: \.self) { row(layout.rows[$0], width: area.size.width) }
            }
        }
        .padding(EdgeInsets(top: 4, leading: 3, bottom: 4, trailing: 3))
        .frame(maxWidth: layout.rows[0].count > 4 ? 900 : 480)
        .frame(maxWidth: .infinity)
        .keepingLeftToRight()
    }

    private func row(_ keys: [KeyboardLayout.Key], width: CGFloat) -> some View {
        let unit: CGFloat = width / keys.map(\.width).reduce(0, +)
        return HStack(spacing: 0) {
            ForEach(keys.indices, id: \.self) { index in
                Group { if keys[index].function == .blank { Color.clear } else { key(keys[index].function) } }
                    .frame(width: unit * keys[index].width)
            }
        }
    }

    private func key(_ function: KeyboardLayout.Function) -> some View {
        let isLight: Bool = if case .text = function { true } else { function == .shift && isShifted }
        return Pressable(behavior: .pointerOnly, action: { press(function) }) { state in
            let fill: Color =
                isLight != state.isPressed
                ? Color(light: .white, dark: RGBA(hex: 0x6B6B6D))
                : Color(light: RGBA(hex: 0xABB0BA), dark: RGBA(hex: 0x464648))
            cap(of: function).lineLimit(1).minimumScaleFactor(0.6)
                .frame(maxWidth: .infinity, maxHeight: .infinity)
                .background(fill, in: RoundedRectangle(cornerRadius: 5))
                .padding(EdgeInsets(top: 5, leading: 3, bottom: 5, trailing: 3))
        }
        .control(.button)
        .buttonRepeatBehavior(function == .backspace ? .enabled : .disabled)
    }

    @ViewBuilder private func cap(of function: KeyboardLayout.Function) -> some View {
        switch function {
        case .text(" "): Text("space").font(.system(size: 16))
        case .text(let text): Text(typed(text)).font(.system(size: text.count > 1 ? 16 : 23))
        case .page(let page): Text(page == .letters ? "ABC" : page == .numbers ? "123" : "#+=").font(.system(size: 16))
        case .enter: Text(LocalizedStringKey(hints.returnWord)).font(.system(size: 16))
        case .shift: symbol(isShifted ? "shift.fill" : "shift", "Shift")
        case .backspace: symbol("delete.left", "Delete")
        case .hide: symbol("chevron.down", "Hide keyboard")
        case .blank: EmptyView()
        }
    }

    private func symbol(_ name: String, _ label: LocalizedStringKey) -> some View {
        Image(systemName: name).font(.system(size: 19)).accessibilityLabel(label)
    }

    private func typed(_ text: String) -> String { isShifted && text.count == 1 ? text.uppercased() : text }

    private var isShifted: Bool {
        if let shift { return shift }
        guard !editor.content.isSecure, hints.type != .emailAddress, hints.type != .URL else { return false }
        let before: Substring = editor.model.text[offsets: 0..<editor.model.selection.range.lowerBound]
        let startsWord: Bool = before.last?.isWhitespace != false
        return switch hints.capitalization {
        case .none: false
        case .allCharacters: true
        case .words: startsWord
        case .sentences: startsWord && before.last(where: { $0 != " " }).map(".?!\n".contains) != false
        }
    }

    /// Keys go the way of a real keyboard's, so that `onKeyPress` and a dialog's default button hear them.
    private func press(_ function: KeyboardLayout.Function) {
        let graph: Graph = editor.graph
        switch function {
        case .text(let text):
            graph.deliver(.text(typed(text)))
            shift = nil
        case .backspace, .enter:
            for phase in [KeyEvent.Phase.down, .up] {
                graph.deliver(.key(KeyEvent(phase, key: function == .enter ? .return : .delete)))
            }
            graph.focus.isKeyboardInUse = false
        case .shift: shift = !isShifted
        case .page(let page): chosenPage = page
        case .hide: graph.focus.focus(nil)
        case .blank: break
        }
    }
}
