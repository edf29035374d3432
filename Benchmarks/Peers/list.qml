import QtQuick

TimedFrames {
    id: window

    ListView {
        anchors.fill: parent
        contentY: window.frame * 13
        model: 100000
        reuseItems: true
        delegate: Item {
            id: row

            required property int index

            width: window.width
            height: 40

            Rectangle {
                anchors { fill: parent; margins: 2; leftMargin: 4; rightMargin: 4 }
                radius: 8
                color: row.index % 2 ? "#dde6f5" : "#eeeeee"
            }
            Text {
                anchors { left: parent.left; margins: 16; verticalCenter: parent.verticalCenter }
                font.pixelSize: 15
                text: "Row " + row.index
            }
            Text {
                anchors { right: parent.right; margins: 16; verticalCenter: parent.verticalCenter }
                font.pixelSize: 15
                text: row.index * 7
            }
        }
    }
}
