/// One subpath as a chain of finite segments. A closed one ends where it starts.
struct Contour {
    var start: CGPoint
    var segments: [Segment] = []
    var isClosed: Bool = false

    var end: CGPoint { segments.last?.end ?? start }

    var closed: Contour {
        let closing: [Segment] = end == start ? [] : [Segment(from: end, to: start)]
        return Contour(start: start, segments: segments + closing, isClosed: true)
    }
}

extension Outline {
    init(_ contours: [Contour]) {
        self.init()
        for contour in contours {
            elements.append(.move(contour.start))
            elements += contour.segments.map(\.element)
            if contour.isClosed { elements.append(.close) }
        }
    }

    var contours: [Contour] {
        var finished: [Contour] = []
        var open: Contour?
        for element in elements {
            let points: [CGPoint] = element.points
            guard points.allSatisfy(\.isFinite) else { continue }
            guard let end = points.last else {
                if let contour = open.take() { finished.append(contour.closed) }
                continue
            }
            if case .move = element {
                if let contour = open.take() { finished.append(contour) }
                open = Contour(start: end)
            } else if let from = open?.end ?? finished.last?.start {
                if open == nil { open = Contour(start: from) }
                open?.segments.append(Segment(from: from, controls: points.dropLast(), to: end))
            } else {
                open = Contour(start: end)
            }
        }
        if let open { finished.append(open) }
        return finished
    }
}
