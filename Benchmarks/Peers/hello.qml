import QtQuick

Window {
    width: 1280
    height: 720
    visible: true

    Text {
        anchors.centerIn: parent
        font.pixelSize: 24
        text: "Hello, world"
    }
}
