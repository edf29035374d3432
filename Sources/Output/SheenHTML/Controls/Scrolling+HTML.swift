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
