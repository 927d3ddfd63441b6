# map, filter and zip hand on the StopIteration of the iterator inside them.
# level: detail
# needs: functions, exceptions, generators, builtin StopIteration, builtin filter, builtin map, builtin next, builtin str, builtin zip
# exercises: map_next, filter_next, zip_next
# since: 3.9
def generator():
    return "value"
    yield


for iterator in [map(str, generator()), filter(None, generator()), zip(generator())]:
    try:
        next(iterator)
    except StopIteration as stop:
        print(stop.value)
