import SwiftUI

/// A button that floats over the map.
struct RoundButton: View {
    let symbol: String
    let action: () -> Void

    var body: some View {
        Button(action: action) {
            Image(systemName: symbol)
                .frame(width: 44, height: 44)
                .background(.regularMaterial, in: .circle)
        }
    }
}
