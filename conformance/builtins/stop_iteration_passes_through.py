# map, filter and zip hand on the StopIteration of the iterator inside them.
# level: detail
# needs:
# exercises: map_next, filter_next, zip_next
# since:
def generator():
    return "value"
    yield


for iterator in [map(str, generator()), filter(None, generator()), zip(generator())]:
    try:
        next(iterator)
    except StopIteration as stop:
        print(stop.value)
