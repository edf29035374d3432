import SheenViews

/// The text of a field with its selection, unfinished input and history. It knows nothing of layout, time or keys.
struct EditingModel {
    /// What an input method shows at the caret before it commits anything.
    struct Composition: Equatable {
        var text: String
        /// In UTF-8 bytes.
        var caret: Int
    }

    /// Edits of one kind that follow each other are undone together.
    enum EditKind {
        case typing, deleting, single
    }

    private typealias Version = VersionStack.Version

    let allowsLineBreaks: Bool
    private(set) var text: String = ""
    /// Always on boundaries between characters.
    private(set) var selection: SelectedRange = SelectedRange(caret: 0)
    private(set) var composition: Composition?
    private var past: VersionStack = VersionStack()
    private var future: VersionStack = VersionStack()
    private var openEdit: EditKind?

    init(_ text: String = "", allowsLineBreaks: Bool) {
        self.allowsLineBreaks = allowsLineBreaks
        adopt(text, keepsHistory: false)
    }

    var length: Int { text.utf8.count }
    var selectedText: String { String(text[offsets: selection.range]) }

    // MARK: Selecting

    mutating func select(_ range: SelectedRange) {
        func snapped(_ offset: Int) -> Int { text.offset(of: text.characterIndex(at: offset)) }
        selection = SelectedRange(anchor: snapped(range.anchor), head: snapped(range.head))
        (composition, openEdit) = (nil, nil)
    }

    mutating func selectAll() { select(SelectedRange(anchor: 0, head: length)) }

    mutating func move(to offset: Int, extending: Bool) {
        select(SelectedRange(anchor: extending ? selection.anchor : offset, head: offset))
    }

    // MARK: Editing

    /// Replaces the selection. Control characters are dropped, and a field of one line gets spaces for line breaks.
    mutating func insert(_ input: String, as kind: EditKind = .typing) {
        var usable = ""
        for character in input {
            if character.isNewline {
                usable.append(allowsLineBreaks ? "\n" : " ")
            } else if character == "\t" || character.unicodeScalars.first?.properties.generalCategory != .control {
                usable.append(character)
            }
        }
        composition = nil
        guard !usable.isEmpty else { return }
        // Each word is a step of its own.
        if usable.first?.isWhitespace == false, text[offsets: 0..<selection.head].last?.isWhitespace == true {
            openEdit = nil
        }
        replace(selection.range, with: usable, as: kind)
    }

    /// Removes the selection, or else what lies between the caret and `offset`.
    mutating func delete(to offset: Int, as kind: EditKind = .deleting) {
        let range = selection.isEmpty ? SelectedRange(anchor: selection.head, head: offset).range : selection.range
        if !text[offsets: range].isEmpty { replace(range, with: "", as: kind) }
    }

    /// Shows an input method's unfinished text in place of the selection; `caret` counts characters.
    mutating func compose(_ marked: String, caret: Int) {
        if !marked.isEmpty { delete(to: selection.head, as: .typing) }
        composition = marked.isEmpty ? nil : Composition(text: marked, caret: marked.prefix(max(caret, 0)).utf8.count)
    }

    private mutating func replace(_ range: Range<Int>, with new: String, as kind: EditKind) {
        if kind != openEdit || kind == .single { past.push(version) }
        future = VersionStack()
        let old = text[offsets: range]
        let end = text.offset(of: old.startIndex) + new.utf8.count
        text.replaceSubrange(old.startIndex..<old.endIndex, with: new)
        move(to: end, extending: false)
        // What was typed may have joined the character after it.
        if selection.head < end { move(to: text.characterBoundary(from: end, forward: true), extending: false) }
        openEdit = kind
    }

    /// Takes a text that the app has set, and keeps the caret beside the characters that it was at.
    mutating func adopt(_ new: String, keepsHistory: Bool) {
        let shared = TextDifference(from: text, to: new).old.lowerBound
        let (growth, oldLength, edit) = (new.utf8.count - length, length, openEdit)
        func moved(_ offset: Int) -> Int {
            offset <= shared && offset < oldLength ? offset : max(offset + growth, shared)
        }
        text = new
        text.makeContiguousUTF8()
        select(SelectedRange(anchor: moved(selection.anchor), head: moved(selection.head)))
        if keepsHistory { openEdit = edit } else { (past, future) = (VersionStack(), VersionStack()) }
    }

    // MARK: History

    private var version: Version { Version(text: text, selection: selection) }
    var canUndo: Bool { !past.isEmpty }
    var canRedo: Bool { !future.isEmpty }

    mutating func undo() {
        guard let earlier = past.pop() else { return }
        future.push(version)
        restore(earlier)
    }

    mutating func redo() {
        guard let later = future.pop() else { return }
        past.push(version)
        restore(later)
    }

    private mutating func restore(_ version: Version) {
        text = version.text
        select(version.selection)
    }
}
