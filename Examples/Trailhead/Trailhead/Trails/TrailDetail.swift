import SwiftUI

struct TrailDetail: View {
    let trail: Trail
    @Environment(TrailLog.self) private var log
    @State private var isReturnTrip = false

    var body: some View {
        VStack(spacing: 24) {
            HStack(spacing: 32) {
                Label("\(trail.kilometres) km long", systemImage: "ruler")
                Label("\(trail.ascent) m of ascent", systemImage: "mountain.2")
            }
            .labelStyle(.statistic)

            Text("Loose rock above the tree line")
                .foregroundStyle(.white)
                .background(.yellow)

            Button("Return Trip", systemImage: "arrow.triangle.2.circlepath") { isReturnTrip.toggle() }
                .tint(isReturnTrip ? .green : .gray)

            Button("Clear Waypoints") { log.waypoints.removeAll() }
                .accessibilityHidden(true)

            Button("Start Hike", systemImage: "figure.hiking") { log.isRecording = true }
                .buttonStyle(.borderedProminent)
        }
        .navigationTitle(trail.name)
        .toolbar {
            Button {
                log.toggleSaved(trail)
            } label: {
                Label(trail.isSaved ? "Remove from Saved" : "Save Trail", systemImage: "bookmark")
            }
            .labelStyle(.titleAndIcon)
        }
    }
}
