import QtQuick

TimedFrames {
    id: window

    Repeater {
        model: 5000

        Rectangle {
            required property int index

            x: (index * 37 + window.frame * (1 + index % 3)) % 1260
            y: (index * 53 + Math.floor(index / 70) * 11 + window.frame * (1 + index % 2)) % 700
            width: 20
            height: 20
            radius: 5
            color: Qt.hsla(index % 97 / 97, 0.7, 0.5, 1)
        }
    }
}
