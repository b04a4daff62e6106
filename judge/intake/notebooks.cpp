#include "intake/notebooks.hpp"

#include "base/error.hpp"
#include "source/notebook.hpp"

namespace judge {
namespace {

void add_source_of(Entry& notebook, Bundle& bundle) {
  if (notebook.size == 0) return notebook.refuse(wording::empty_file);
  if (!notebook.attachment) {
    return notebook.refuse(Message(wording::notebook_too_large, {{"size", format_size(largest_notebook)}}));
  }
  auto source = source_of_notebook({notebook.name, *notebook.attachment});
  if (!source) return;
  // A student may hand in both a notebook and its export, and either may be the work.
  while (std::ranges::count(bundle.entries, source->name, &Entry::name) > 0) {
    source->name.insert(source->name.rfind('.'), "_notebook");
  }
  notebook.is_in_project = true;
  bundle.note(Note::Level::Info,
              Message(wording::notebook_read, {{"file", notebook.name}, {"name", source->name}}));
  bundle.entries.push_back({.path = notebook.path,
                            .size = source->content.size(),
                            .name = source->name,
                            .content = source->content});
}

}  // namespace

void add_sources_of_notebooks(Bundle& bundle) {
  for (std::size_t i = 0, count = bundle.entries.size(); i < count; ++i) {
    Entry& entry = bundle.entries[i];
    if (entry.kind != Entry::Kind::File || entry.content || entry.is_in_project || !is_notebook(entry.name)) {
      continue;
    }
    try {
      add_source_of(entry, bundle);
    } catch (const InputError& error) {
      entry.refuse(Message(wording::unreadable_entry, {{"cause", error.what()}}));
    }
  }
}

}  // namespace judge
