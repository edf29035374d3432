import SheenLists

extension ScrollView: NativeControl {
    var nativeBody: AnyView {
        AnyView(holding: VStack { content }) { box, offer, translator in
            var inner = offer
            for axis in Axis.allCases where axes.contains(axis: axis) { inner[axis] = .unspecified }
            var child = translator.pile(box.subviews, alignment: .center, offer: inner)
            for axis in Axis.allCases where axes.contains(axis: axis) { child[axis].fills = false }
            let (across, down) = (axes.contains(.horizontal), axes.contains(.vertical))
            let tracks =
                "grid-template:\(down ? "max-content" : "minmax(0,1fr)")/\(across ? "max-content" : "minmax(0,1fr)");"
            let overflow =
                "overflow:\(across ? "auto" : "hidden") \(down ? "auto" : "hidden");"
                + (showsIndicators ? "" : "scrollbar-width:none;")
            var result = Fragment(
                .box("display:grid;pointer-events:auto;" + tracks + overflow, [child.placed()]), width: child.width,
                height: child.height)
            for axis in Axis.allCases where axes.contains(axis: axis) && offer[axis] != .unspecified {
                result[axis] = Extent(fills: true)
            }
            return result
        }
    }
}

extension LazyContainer: NativeControl {
    var nativeBody: AnyView {
        AnyView(holding: content) { box, offer, translator in
            var result =
                grid.map {
                    translator.grid(
                        box.subviews, tracks: $0, axis: axis, spacing: spacing ?? ViewSpacing.standardDistance)
                }
                ?? translator.stack(
                    box.subviews, axis: axis,
                    alignment: axis == .vertical ? alignment.horizontal.key : alignment.vertical.key,
                    spacing: spacing, offer: offer)
            result = result.wrapped()
            result.markup.children[0].style +=
                "place-self:\(alignment.vertical.key.css) \(alignment.horizontal.key.css);"
            result[axis.other] = Extent(fills: true)
            return result
        }
    }
}

extension Translator {
    fileprivate func grid(_ boxes: [Box], tracks: [GridItem], axis: Axis, spacing: CGFloat) -> Fragment {
        var offer = Offer.flexible
        offer[axis] = .unspecified
        let template = tracks.map { track in
            switch track.size {
            case .fixed(let length): length.px
            case .flexible(let least, let most): "minmax(\(least.px),\(most.isFinite ? most.px : "1fr"))"
            case .adaptive(let least, _): "repeat(auto-fill,minmax(\(max(1, least).px),1fr))"
            }
        }
        let between = tracks.first?.spacing ?? ViewSpacing.standardDistance
        let style =
            axis == .vertical
            ? "grid-template-columns:\(template.joined(separator: " "));gap:\(spacing.px) \(between.px);justify-content:center;"
            : "grid-template-rows:\(template.joined(separator: " "));gap:\(between.px) \(spacing.px);grid-auto-flow:column;align-content:center;"
        let cells = boxes.map {
            fragment(of: $0, offer: offer).placed(tracks.first?.alignment ?? .center).styled("grid-area:auto;")
        }
        var result = Fragment(.box("display:grid;" + style, cells))
        result[axis.other].fills = true
        return result
    }
}

extension List: NativeControl {
    var nativeBody: AnyView { AnyView(GroupedRows(content: content)) }
}

extension Form: NativeControl {
    var nativeBody: AnyView { AnyView(GroupedRows(content: content)) }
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
            caption(footer)
        } else {
            TupleView((header, content, footer))
        }
    }

    private func caption(_ view: some View) -> some View {
        HStack { view.padding(.vertical, 6) }.font(.footnote).foregroundStyle(.secondary).trait(IsCaptionKey.self, true)
    }
}

/// Runs of rows as real lists, in the inset grouped look.
private struct GroupedRows<Content: View>: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let content: Content

    var body: some View {
        let (card, line) = (
            Color.system("secondarySystemGroupedBackground").rgba(in: environment),
            Color.system("separator").rgba(in: environment)
        )
        ScrollView {
            AnyView(holding: content.environment(\.isInList, true).environment(\.controlContext, .listRow)) {
                box, _, translator in
                var blocks: [Markup] = []
                for child in box.subviews {
                    let row = translator.fragment(of: child, offer: Offer(width: .flexible, height: .unspecified))
                        .placed(.leading)
                    if child[trait: IsCaptionKey.self] {
                        blocks.append(.cell("padding:0 16px;", [row]))
                        continue
                    }
                    let isFirst = blocks.last?.kind != .element("ul")
                    if isFirst {
                        blocks.append(
                            Markup("ul", style: "padding:0 0 0 16px;border-radius:10px;background:\(card.css);"))
                    }
                    var item = Markup.cell(
                        "min-height:44px;padding:6px 16px 6px 0;"
                            + (isFirst ? "" : "border-top:.5px solid \(line.css);"), [row])
                    item.kind = .element("li")
                    blocks[blocks.count - 1].children.append(item)
                }
                return Fragment(.box("padding:16px;", blocks), width: Extent(fills: true))
            }
        }
        .background(Color.system("systemGroupedBackground"))
    }
}
