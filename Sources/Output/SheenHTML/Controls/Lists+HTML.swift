import SheenLists

extension List: NativeControl {
    var nativeBody: AnyView { AnyView(ListRows(content: content)) }
}

extension Form: NativeControl {
    var nativeBody: AnyView { AnyView(ListRows(content: content).listStyle(.insetGrouped)) }
}

extension Section: NativeControl where Parent: View, Content: View, Footer: View {
    var nativeBody: AnyView { AnyView(SectionRows(header: header, content: content, footer: footer)) }
}

private enum IsInListKey: EnvironmentKey {
    static var defaultValue: Bool { false }
}

/// Marks what stands between the groups of rows: a header or a footer, which may be empty.
private enum IsCaptionKey: ViewTraitKey {
    static var defaultValue: Bool { false }
}

extension EnvironmentValues {
    fileprivate var isInList: Bool {
        get { self[IsInListKey.self] }
        set { self[IsInListKey.self] = newValue }
    }
}

private struct SectionRows<Header: View, Content: View, Footer: View>: View {
    @Environment(\.isInList) private var isInList: Bool
    let header: Header
    let content: Content
    let footer: Footer

    var body: some View {
        if isInList {
            caption(header.textCase(.uppercase).accessibilityAddTraits(.isHeader)).padding(.top, 20)
            content
            caption(footer).padding(.bottom, 15)
        } else {
            TupleView((header, content, footer))
        }
    }

    private func caption(_ view: some View) -> some View {
        HStack { view.padding(.vertical, 6) }.font(.footnote).foregroundStyle(.secondary).trait(IsCaptionKey.self, true)
    }
}

/// What a child of the list is to its row. A row's background and badge come after its content.
private enum RowPart: ViewTraitKey {
    case content(RowOptions)
    case background, badge

    static var defaultValue: RowPart? { nil }
}

private struct ListRows<Content: View>: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let content: Content

    var body: some View {
        let writer = ListWriter(environment: environment)
        ScrollView {
            SubviewReader(content.environment(\.isInList, true).environment(\.controlContext, .listRow)) { rows in
                AnyView(holding: ForEach(rows, content: parts)) { box, _, translator in
                    Fragment(writer.markup(of: box.subviews, translator), width: Extent(fills: true))
                }
            }
        }
        .background(environment.scrollOptions.hidesBackground ? .clear : environment.listAppearance.background)
    }

    @ViewBuilder private func parts(of row: Subview) -> some View {
        if row.box[trait: IsCaptionKey.self] {
            row
        } else {
            let options = RowOptions(of: row.box)
            row.trait(RowPart.self, .content(options))
            if let background = options.background { ZStack { background }.trait(RowPart.self, .background) }
            options.badge?.foregroundStyle(Color.secondary).trait(RowPart.self, .badge)
        }
    }
}

/// Writes runs of rows as real lists, with captions between them.
@MainActor
private struct ListWriter {
    let environment: EnvironmentValues

    private var appearance: ListAppearance { environment.listAppearance }

    func markup(of children: [Box], _ translator: Translator) -> Markup {
        translator.hasReadScheme = true
        var blocks: [Markup] = []
        var previous: RowOptions?
        for (index, child) in children.enumerated() {
            switch child[trait: RowPart.self] {
            case nil:
                blocks.append(.cell("padding:0 16px;", [line(child, translator).placed(.leading)]))
                previous = nil
            case .content(let options):
                if previous == nil { blocks.append(Markup("ul", style: groupStyle)) }
                var item: Markup = row(child, options, followedBy: children[(index + 1)...].prefix(2), translator)
                if let previous, let separator = separator(between: previous, options) {
                    item.children.append(separator)
                }
                blocks[blocks.count - 1].children.append(item)
                previous = options
            case .background, .badge:
                continue
            }
        }
        return .box(
            padding(
                appearance.margins(startingWithHeader: children.first.map { $0[trait: IsCaptionKey.self] } ?? false)),
            blocks)
    }

    private var groupStyle: String {
        let rounding: String = "border-radius:\(ListAppearance.cornerRadius.px);overflow:hidden;"
        return "padding:0;display:grid;grid-template-columns:minmax(0,1fr);gap:\(appearance.rowSpacing.px);"
            + (appearance.kind == .insetGrouped ? rounding : "")
    }

    private func row(_ content: Box, _ options: RowOptions, followedBy next: ArraySlice<Box>, _ translator: Translator)
        -> Markup
    {
        var parts: [Markup] = [
            .cell("flex:1;min-width:0;position:relative;", [line(content, translator).placed(.leading)])
        ]
        extras: for extra in next {
            switch extra[trait: RowPart.self] {
            case .background:
                parts.insert(
                    .cell("position:absolute;inset:0;", [translator.fragment(of: extra, offer: .flexible).placed()]),
                    at: 0)
            case .badge: parts.append(.cell("position:relative;", [line(extra, translator).placed()]))
            case .content, nil: break extras
            }
        }
        var style: String = "display:flex;align-items:center;gap:8px;position:relative;"
        style += "min-height:\(appearance.leastRowHeight.px);" + padding(options.insets ?? appearance.insets(for: .row))
        if options.background == nil, appearance.kind.isGrouped, let fill = appearance.rowBackground {
            style += "background:\(fill.rgba(in: environment).css);"
        }
        return Markup("li", style: style, children: parts)
    }

    private func separator(between upper: RowOptions, _ lower: RowOptions) -> Markup? {
        guard appearance.kind != .sidebar, appearance.rowSpacing == 0, !upper.hiddenSeparators.contains(.bottom),
            !lower.hiddenSeparators.contains(.top)
        else { return nil }
        let color: Color = lower.separatorTint.top ?? upper.separatorTint.bottom ?? .system("separator")
        let start: CGFloat = (upper.insets ?? appearance.insets(for: .row)).leading
        return .box(
            "position:absolute;top:0;inset-inline:\(start.px) 0;border-top:.5px solid \(color.rgba(in: environment).css);"
        )
    }

    private func line(_ box: Box, _ translator: Translator) -> Fragment {
        translator.fragment(of: box, offer: Offer(width: .flexible, height: .unspecified))
    }

    private func padding(_ insets: EdgeInsets) -> String {
        "padding-block:\(insets.top.px) \(insets.bottom.px);padding-inline:\(insets.leading.px) \(insets.trailing.px);"
    }
}
