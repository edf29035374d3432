extension ShapeElement: Translatable {
    func fragment(_ box: Box, offer: Offer, _ translator: Translator) -> Fragment {
        let isSquare = shape.sizeThatFits(ProposedViewSize(width: 3, height: 2)) == CGSize(width: 2, height: 2)
        guard isSquare, offer.width != .flexible || offer.height != .flexible else {
            return painted(box, offer: offer, translator)
        }
        return translator.proportional(ratio: 1, mode: .fit, offer: offer) { painted(box, offer: $0, translator) }
    }

    private func painted(_ box: Box, offer: Offer, _ translator: Translator) -> Fragment {
        let size = offer.size(otherwise: translator.nominalSize)
        if shape is Rectangle, case .fill = mode, box.subviews.isEmpty, let background = style.background(size: size) {
            var area = Fragment(.box(background), filling: offer)
            area.maskImage = style.image(size: size)
            return area
        }
        let figure = ShapeFigure(shape, mode: mode, offer: offer)
        let own =
            style.color.map(figure.markup(color:)) ?? style.background(size: size).map { figure.masking($0) }
            ?? figure.masking("", children: [translator.shaders.canvas(for: box)])
        let earlier = box.subviews.map { translator.fragment(of: $0, offer: offer).placed() }
        var result = Fragment(.cell("", earlier + [own]), filling: offer)
        result.maskImage = figure.maskImage
        return result
    }
}

extension ImageElement: Translatable {
    func fragment(_ box: Box, offer: Offer, _ translator: Translator) -> Fragment {
        var drawing: Markup
        switch content {
        case .missing:
            return .empty
        case _ where isRedacted:
            drawing = .box(style.redactionCSS)
        case .symbol(let symbol, _, _):
            // Symbols are a unit or so across, and path data has three decimals.
            let enlarged = CGAffineTransform(scaleX: 100, y: 100)
            let paths = symbol.layers.enumerated().map { index, layer in
                Markup(
                    "path",
                    [
                        "d": layer.outline.applying(enlarged).pathData, "fill-rule": layer.evenOdd ? "evenodd" : nil,
                        "opacity": layer.opacity < 1 ? layer.opacity.css : nil,
                    ], style: ownStyle(ofLayer: index)?.color.map { "fill:\($0.css);" } ?? "")
            }
            let viewBox = "0 0 \((symbol.size.width * 100).css) \((symbol.size.height * 100).css)"
            drawing = Markup(
                "svg", ["viewBox": viewBox, "preserveAspectRatio": "none"],
                style: "fill:\(style?.color?.css ?? "currentColor");", children: paths)
        case .picture(let picture, _, let isSmooth):
            guard let url = picture.dataURL else { return translator.unsupported("an image whose file cannot be read") }
            let tiling = resizingMode == .tile ? "\(naturalSize.width.px) \(naturalSize.height.px)" : "100% 100%"
            if let fill = style?.background(size: naturalSize) {
                drawing = .box("\(fill)mask:url('\(url)') 0 0/\(tiling);")
            } else if resizingMode == .tile {
                drawing = .box("background:url('\(url)') 0 0/\(tiling);")
            } else {
                drawing = Markup(
                    "img", ["src": url, "alt": label ?? ""], style: isSmooth ? "" : "image-rendering:pixelated;")
            }
        }
        if drawing.kind != .element("img") {
            drawing.set(label == nil ? "aria-hidden" : "role", to: label == nil ? "true" : "img")
            drawing.set("aria-label", to: label)
        }
        let markup = Markup.box("display:block;", [drawing.styled("position:absolute;inset:0;width:100%;height:100%;")])
        guard resizingMode != nil else {
            return Fragment(markup, width: .fixed(naturalSize.width), height: .fixed(naturalSize.height))
        }
        return Fragment(
            markup, width: .filling(offer.width, ideal: naturalSize.width),
            height: .filling(offer.height, ideal: naturalSize.height))
    }
}

extension Clip: Translatable {
    func fragment(_ box: Box, offer: Offer, _ translator: Translator) -> Fragment {
        let child = translator.wrapped(in: box, offer: offer)
        var own = offer
        for axis in Axis.allCases { own[axis] = child[axis].isFixed ? .known(child[axis].minimum) : .flexible }
        return child.wrapped(ShapeFigure(shape, mode: .fill(FillStyle(eoFill: evenOdd)), offer: own).clip)
    }
}
