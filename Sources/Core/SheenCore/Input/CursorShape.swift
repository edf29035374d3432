/// The pointer's picture.
package enum CursorShape: Sendable {
    case arrow, text, link, crosshair, resizeHorizontal, resizeVertical
}
