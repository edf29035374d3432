extension Array {
    /// The ends of each longest stretch in which every element belongs with the one before.
    func spans(where belongTogether: (Element, Element) -> Bool) -> [(first: Element, last: Element)] {
        var spans: [(first: Element, last: Element)] = []
        for element in self {
            if let span = spans.last, belongTogether(span.last, element) {
                spans[spans.count - 1].last = element
            } else {
                spans.append((element, element))
            }
        }
        return spans
    }
}
