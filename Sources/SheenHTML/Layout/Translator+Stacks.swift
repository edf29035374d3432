extension Translator {
    /// Flexbox, with equal shares for the children that fill and spacers last.
    func stack(_ boxes: [Box], axis: Axis, alignment: AlignmentKey, spacing: CGFloat?, offer: Offer) -> Fragment {
        var childOffer = offer
        if boxes.count > 1, offer[axis] != .unspecified { childOffer[axis] = .flexible }
        let children = boxes.map { fragment(of: $0, offer: childOffer) }
        if children.count == 1, alignment.css != "baseline" { return children[0].wrapped() }

        let gaps = zip(boxes, boxes.dropFirst()).map { spacing ?? $0.spacing.distance(to: $1.spacing, along: axis) }
        let commonGap = max(0, gaps.min() ?? 0)
        let priorities = boxes.map { $0[trait: LayoutPriorityKey.self] }
        let extents = children.map { (along: $0[axis], across: $0[axis.other]) }
        let served = zip(extents, priorities).reduce(-Double.infinity) {
            $1.0.along.fills && !$1.0.along.maximum.isFinite ? max($0, $1.1) : $0
        }
        let items = children.indices.map { index -> Markup in
            let (along, across) = extents[index]
            var style = along.limits(on: axis) + across.limits(on: axis.other)
            if along.isFixed || offer[axis] == .unspecified || (along.fills && priorities[index] < served) {
                style += "flex:none;"
            } else if along.fills {
                // A far larger factor serves a view before the spacers, up to its limit.
                style += priorities[index] > served ? "flex:100000 1 0;" : "flex:1 1 0;"
            } else if axis == .vertical {
                style += "flex:none;"
            }
            if across.fills, !across.isFixed {
                style += across.maximum.isFinite ? "\(axis.other.property):100%;" : "align-self:stretch;"
            }
            let extra = index > 0 ? gaps[index - 1] - commonGap : 0
            if extra != 0 { style += "margin-\(axis == .horizontal ? "left" : "top"):\(extra.px);" }
            return children[index].markup.styled(style)
        }
        let direction = axis == .horizontal ? "" : "flex-direction:column;"
        var result = Fragment(
            .box(
                "display:flex;\(direction)justify-content:center;align-items:\(alignment.css);gap:\(commonGap.px);",
                items))
        let total = gaps.reduce(0, +)
        result[axis] = Extent(
            fills: offer[axis] != .unspecified && extents.contains { $0.along.fills },
            minimum: extents.reduce(total) { $0 + $1.along.minimum },
            maximum: extents.reduce(total) { $0 + $1.along.maximum })
        result[axis.other] = Extent(enclosing: extents.map(\.across))
        return result
    }

    /// One grid cell that all the boxes share.
    func pile(_ boxes: [Box], alignment: Alignment, offer: Offer) -> Fragment {
        let children = boxes.map { fragment(of: $0, offer: offer) }
        var result = Fragment(
            .cell("", children.map { $0.placed(alignment) }), width: Extent(enclosing: children.map(\.width)),
            height: Extent(enclosing: children.map(\.height)))
        if children.count == 1 { result.maskImage = children[0].maskImage }
        return result
    }
}

extension Extent {
    fileprivate init(enclosing extents: [Extent]) {
        self.init(
            fills: extents.contains { $0.fills }, minimum: extents.reduce(0) { max($0, $1.minimum) },
            maximum: extents.reduce(0) { max($0, $1.maximum) })
    }
}

extension LayoutElement: Translatable {
    func fragment(_ box: Box, offer: Offer, _ translator: Translator) -> Fragment {
        switch layout {
        case let row as HStackLayout:
            return translator.stack(
                box.subviews, axis: .horizontal, alignment: row.alignment.key, spacing: row.spacing, offer: offer)
        case let column as VStackLayout:
            return translator.stack(
                box.subviews, axis: .vertical, alignment: column.alignment.key, spacing: column.spacing, offer: offer)
        case let pile as ZStackLayout:
            return translator.pile(box.paintOrder, alignment: pile.alignment, offer: offer)
        case let custom as any Translatable:
            return custom.fragment(box, offer: offer, translator)
        default:
            if let axis = stackAxis {
                let centre = axis == .horizontal ? VerticalAlignment.center.key : HorizontalAlignment.center.key
                return translator.stack(box.subviews, axis: axis, alignment: centre, spacing: nil, offer: offer)
            }
            let items = box.subviews.map { translator.fragment(of: $0, offer: .unspecified).natural }
            return Fragment(.box("display:flex;flex-wrap:wrap;align-items:center;gap:8px;", items))
        }
    }
}

extension CenteringElement: Translatable {
    func fragment(_ box: Box, offer: Offer, _ translator: Translator) -> Fragment {
        Fragment(translator.pile(box.paintOrder, alignment: .center, offer: offer).markup, filling: offer)
    }
}

extension GeometryReaderElement: Translatable {
    func fragment(_ box: Box, offer: Offer, _ translator: Translator) -> Fragment {
        Fragment(translator.pile(box.paintOrder, alignment: .topLeading, offer: .flexible).markup, filling: offer)
    }
}

extension Spacer: Translatable {
    func fragment(_ box: Box, offer: Offer, _ translator: Translator) -> Fragment {
        let stretch = Extent(fills: true, minimum: max(0, minLength ?? ViewSpacing.standardDistance))
        var result = Fragment(.box(""), width: stretch, height: stretch)
        if let axis = box.enclosingStackAxis { result[axis.other] = .fixed(0) }
        return result
    }
}

extension DividerElement: Translatable {
    func fragment(_ box: Box, offer: Offer, _ translator: Translator) -> Fragment {
        var result = Fragment(.box("background:\(color.css);"), filling: offer)
        result.markup.set("role", to: "separator")
        result[box.enclosingStackAxis ?? .vertical] = .fixed(1)
        return result
    }
}
