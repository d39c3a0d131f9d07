import SwiftUI

struct Advert: View {
    var body: some View { Button(action: {}) { Image(systemName: "cart") } }
}
