import SwiftUI

struct TrailList: View {
    var showsSavedOnly = false
    @Environment(TrailLog.self) private var log

    var body: some View {
        List(log.trails.filter { $0.isSaved || !showsSavedOnly }) { trail in
            NavigationLink(trail.name) { TrailDetail(trail: trail) }
                .swipeActions {
                    Button("Delete", systemImage: "trash", role: .destructive) {
                        log.trails.removeAll { $0.id == trail.id }
                    }
                }
        }
        .navigationTitle("Trails")
        .toolbar {
            ToolbarItem(placement: .primaryAction) {
                Menu {
                    Button("Shortest First", systemImage: "ruler") {
                        log.trails.sort { $0.kilometres < $1.kilometres }
                    }
                    Button("Flattest First", systemImage: "mountain.2") {
                        log.trails.sort { $0.ascent < $1.ascent }
                    }
                } label: {
                    Image(systemName: "arrow.up.arrow.down")
                }
            }
        }
    }
}
