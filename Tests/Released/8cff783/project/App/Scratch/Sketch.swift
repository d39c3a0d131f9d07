import SwiftUI

struct Sketch: View {
    var body: some View { Button(action: {}) { Image(systemName: "scribble") } }
}
