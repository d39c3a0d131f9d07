import SwiftUI

struct Greenhouse: View {
    @State private var isOpen = false

    var body: some View {
        VStack {
            Button(action: water) { Image(systemName: "drop") }
            Button(action: water) { Image(systemName: "drop") }
            Button(action: {}) { Image(systemName: isOpen ? "window.casement" : "window.casement.closed") }
            Button(action: {}) { RemotePicture() }
            DialButton("thermometer").speakLater()
            Button("Sow") {}.accessibilityLabel("Plant seeds")
            Text("Größe").font(.system(size: 11))
            configured
            suppressed
        }
    }

    @ViewBuilder var configured: some View {
        Button(action: {}) { Image(systemName: "arrow.up") }
        Button(action: {}) { Image(systemName: "leaf") }.says("Prune")
        Button(action: {}) { Image(systemName: "ant") }.mute()
        DialButton("humidity", spoken: "Mist")
        #if PREVIEWING
        Button(action: {}) { Image(systemName: "ladybug") }
        #endif
        if #unavailable(iOS 17) { Button(action: {}) { Image(systemName: "hourglass") } }
    }

    @ViewBuilder var suppressed: some View {
        // clearlabel:disable:next unnamed-control - the bed around it speaks
        Button(action: {}) { Image(systemName: "carrot") }
        Button(action: {}) { Image(systemName: "tree") }  // clearlabel:disable:this all
        Button(action: {}) { Image(systemName: "sun.max") }
        // clearlabel:disable:previous unnamed-control
        // clearlabel:disable unnamed-control, label-in-name
        Button(action: {}) { Image(systemName: "snowflake") }
        Button("Weed") {}.accessibilityLabel("Clear the bed")
        // clearlabel:enable:next unnamed-control
        Button(action: {}) { Image(systemName: "bird") }
        // clearlabel:enable unnamed-control, label-in-name
    }
}
