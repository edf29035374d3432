import ServiceSupport
import ServiceViews
import SwiftUI

private let translation: Service = Service("Translation", "its sheet is an alert")

extension View {
    /// Unavailable: shows an alert that says so.
    public func translationPresentation(
        isPresented: Binding<Bool>, text: String, attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds),
        arrowEdge: Edge = .top, replacementAction: ((String) -> Void)? = nil
    ) -> some View { apologizing(for: translation, isPresented: isPresented) }
}
