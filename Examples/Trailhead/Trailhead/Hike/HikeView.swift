import MapKit
import SwiftUI

struct HikeView: View {
    @Environment(TrailLog.self) private var log
    @State private var camera: MapCameraPosition = .automatic

    var body: some View {
        @Bindable var log = log
        VStack {
            Map(position: $camera)
                .overlay(alignment: .topTrailing) { mapButtons }
            Toggle("Record Route", isOn: $log.isRecording)
            Button {
                log.isRecording = false
            } label: {
                Label("Finish Hike", systemImage: "flag.checkered")
                    .labelStyle(.iconOnly)
            }
            .buttonStyle(.borderedProminent)
        }
        .padding()
    }

    private var mapButtons: some View {
        VStack {
            RoundButton(symbol: "location") { camera = .userLocation(fallback: .automatic) }
                .accessibilityLabel("hike.locate")
            RoundButton(symbol: "mappin.and.ellipse") { log.waypoints.append(.now) }
        }
    }
}
