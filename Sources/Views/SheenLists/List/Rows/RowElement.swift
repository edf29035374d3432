import SheenControls

/// Makes each view of a list's content a row.
struct RowModifier: ElementModifier {
    let appearance: ListAppearance

    var companion: RowAccessories { RowAccessories() }

    func element(in environment: EnvironmentValues) -> RowElement {
        let isClear = !appearance.kind.isGrouped && environment.scrollOptions.hidesBackground
        return RowElement(
            appearance: appearance, background: isClear ? nil : appearance.rowBackground?.rgba(in: environment),
            highlight: Color.system("systemGray4").rgba(in: environment),
            separator: (appearance.customSeparator ?? .system("separator")).rgba(in: environment),
            accent: Color.accentColor.rgba(in: environment))
    }
}

/// Lays out a row's content and accessories. It draws the background and the lines itself, which saves most rows
/// any views but their own.
struct RowElement: Element {
    let appearance: ListAppearance
    let background: RGBA?
    let highlight: RGBA
    let separator: RGBA
    let accent: RGBA

    var features: ElementFeatures { .mirrors }

    // MARK: Layout

    private func insets(_ box: Box) -> EdgeInsets {
        let model = box.rowModel
        var insets: EdgeInsets = model?.options.insets ?? appearance.insets(for: model?.role ?? .row)
        if let leading = box.accessory(.leading) { insets.leading += leading.size(for: .unspecified).width + 14 }
        if let trailing = box.accessory(.trailing) { insets.trailing += trailing.size(for: .unspecified).width + 8 }
        return insets
    }

    private func contentProposal(_ width: CGFloat?, _ insets: EdgeInsets) -> ProposedViewSize {
        ProposedViewSize(width: width.map { $0 - insets.total.width }, height: nil)
    }

    func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        let insets = insets(box)
        let content = box.wrapped?.size(for: contentProposal(proposal.width, insets)) ?? .zero
        let role = box.rowModel?.role ?? .row
        let least = role == .row ? appearance.leastRowHeight : role == .header ? appearance.leastHeaderHeight ?? 0 : 0
        var wanted: CGFloat = content.height + insets.total.height
        if wanted > least, content.height <= least - 8, box.rowModel?.options.insets == nil,
            box.wrapped?.holdsTallControl == true
        {
            wanted = least
        }
        // Whole pixels keep all rows of one kind the same height on screen.
        let height = box.snapped(max(least, wanted))
        return CGSize(width: proposal.width ?? content.width + insets.total.width, height: height)
    }

    func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        let (insets, slide) = (insets(box), box.rowModel?.swipe?.offset ?? 0)
        let offered = contentProposal(size.width, insets)
        if let content = box.wrapped {
            let slack = size.height - insets.total.height - content.size(for: offered).height
            content.place(at: CGPoint(x: insets.leading + slide, y: insets.top + slack / 2), proposal: offered)
        }
        guard box.children.count > 2 else { return }
        let margin = appearance.insets(for: .row).leading
        for kind in [RowAccessory.leading, .trailing] {
            guard let accessory = box.accessory(kind) else { continue }
            let own = accessory.size(for: .unspecified)
            let x = kind == .leading ? margin : size.width - margin - own.width
            accessory.place(at: CGPoint(x: x + slide, y: (size.height - own.height) / 2), proposal: .unspecified)
        }
        box.accessory(.background)?
            .place(in: ViewDimensions(size: size), alignment: .center, proposal: ProposedViewSize(size))
        box.accessory(.swipeButtons)?
            .place(
                at: CGPoint(x: slide < 0 ? size.width + slide : 0, y: 0),
                proposal: ProposedViewSize(width: abs(slide), height: size.height))
    }

    // MARK: Drawing

    /// Whether each row is a card of its own.
    private var isSeparate: Bool { appearance.kind == .sidebar || appearance.rowSpacing > 0 }

    private func outline(_ rect: CGRect, isFirst: Bool, isLast: Bool) -> ShapeGeometry {
        guard appearance.kind == .insetGrouped || appearance.kind == .sidebar else { return .rect(rect) }
        let radius = min(ListAppearance.cornerRadius, rect.height / 2, rect.width / 2)
        let (top, bottom) = (isFirst || isSeparate ? radius : 0, isLast || isSeparate ? radius : 0)
        let radii = CornerRadii(topLeft: top, topRight: top, bottomRight: bottom, bottomLeft: bottom)
        return .roundedRect(rect, radii, isContinuous: false)
    }

    func display(in size: CGSize, _ box: ElementBox<Self>) -> DisplayItem? {
        let bounds = CGRect(origin: .zero, size: size)
        guard let model = box.rowModel, model.role == .row else {
            guard box.rowModel?.look.isPinned == true, let environment = box.node?.environment else {
                return box.content
            }
            let frost: Paint = Material.bar._resolveStyle(in: environment).paint(in: bounds)
            return box.group(
                [box.item(.shape(.rect(bounds), .fill(evenOdd: false), frost)), box.content].compactMap(\.self))
        }
        let (look, isLifted) = (model.look, model.list?.move?.row === box)
        let shape = outline(bounds, isFirst: look.isFirst || isLifted, isLast: look.isLast || isLifted)
        let custom = box.accessory(.background)
        var items: [DisplayItem] = []
        if let item = custom?.displayItem { items.append(item) }
        if custom == nil, let background, appearance.kind.isGrouped || isLifted || appearance.customRowBackground != nil
        {
            items.append(box.fill(shape, background))
        }
        if look.isHighlighted || look.isPressed || look.isHovered, !isLifted {
            var color = highlight
            color.alpha *= (look.isHighlighted || look.isPressed ? 1 : 0.3) * (custom == nil ? 1 : 0.5)
            items.append(box.fill(shape, color))
        }
        if !isLifted { items += separators(of: box, look, in: size) }
        items += box.children.filter { $0 !== custom }.compactMap(\.displayItem)
        if look.hasFocusRing {
            let ring = outline(bounds.insetBy(dx: 1, dy: 1), isFirst: look.isFirst, isLast: look.isLast)
            items.append(box.item(.shape(ring, .stroke(Pen(width: 2)), .color(accent))))
        }
        guard var item = box.group(items) else { return nil }
        let hasRoundCorner = shape != .rect(bounds)
        let reachesEdges = custom != nil || model.options.insets != nil
        if model.swipe != nil || (hasRoundCorner && reachesEdges) {
            item = box.applying(.clip(shape, evenOdd: false), to: item)
        }
        // No row slides over the last one as it leaves, so its background fades with its content.
        if look.isLast, let opacity = box.wrapped?.layers.map(\.presentedOpacity).min(), opacity < 1 {
            item = box.applying(.opacity(max(0, opacity)), to: item)
        }
        guard isLifted else { return item }
        var shade = RGBA.black
        shade.alpha = 0.2
        return box.applying(.shadow(Shadow(color: shade, radius: 8, offset: CGSize(width: 0, height: 2))), to: item)
    }

    private func separators(of box: Box, _ look: RowModel.Look, in size: CGSize) -> [DisplayItem] {
        guard !isSeparate, let content = box.wrapped else { return [] }
        let (kind, thickness, isMirrored) = (appearance.kind, box.graph.pixelLength, box.runsRightToLeft)
        func directed(_ rect: CGRect) -> CGRect { isMirrored ? rect.flipped(in: size.width) : rect }
        func line(from start: CGFloat, to end: CGFloat, y: CGFloat, _ tint: Color?) -> DisplayItem {
            let color = box.node.flatMap { tint?.rgba(in: $0.environment) } ?? separator
            return box.fill(directed(CGRect(x: start, y: y, width: max(0, end - start), height: thickness)), color)
        }
        var lines: [DisplayItem] = []
        if look.hasSeparatorAbove, kind == .grouped {
            lines.append(line(from: 0, to: size.width, y: 0, look.tintAbove))
        }
        guard look.hasSeparatorBelow, !(look.isLast && kind == .insetGrouped) else { return lines }
        let (guides, x) = (
            content.dimensions(for: content.proposal ?? .unspecified), directed(content.presentedFrame).minX
        )
        let start = x + (guides[explicit: .listRowSeparatorLeading] ?? textStart(in: content, isMirrored: isMirrored))
        let end = guides[explicit: .listRowSeparatorTrailing].map { x + $0 } ?? size.width - (kind == .inset ? 20 : 0)
        let isFull = look.isLast && kind == .grouped
        return lines + [
            line(from: isFull ? 0 : box.snapped(start), to: end, y: size.height - thickness, look.tintBelow)
        ]
    }

    /// A line starts under the first text, when no more than a picture comes before that.
    private func textStart(in content: Box, isMirrored: Bool) -> CGFloat {
        func find(in box: Box) -> CGFloat? {
            guard !(box is ElementBox<TextElement>), box.controlKind != .picker else { return 0 }
            for child in box.subviews.prefix(box.isWrapper ? 1 : 3) {
                guard let x = find(in: child) else { continue }
                return (isMirrored ? box.frame.width - child.frame.maxX : child.frame.minX) + x
            }
            return nil
        }
        return find(in: content).flatMap { (0...100).contains($0) ? $0 : nil } ?? 0
    }

    func hitTest(_ point: CGPoint, in size: CGSize, _ box: ElementBox<Self>) -> HitResponse {
        CGRect(origin: .zero, size: size).contains(point) ? .hit : .miss
    }

    func responder(_ box: ElementBox<Self>) -> (any Responder)? { box.rowModel }
}

extension Box {
    fileprivate var holdsTallControl: Bool {
        (self as? ElementBox<TallControl>)?.element.isActive == true || subviews.contains(where: \.holdsTallControl)
    }
}
