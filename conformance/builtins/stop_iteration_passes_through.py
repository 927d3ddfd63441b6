# map, filter and zip hand on the StopIteration of the iterator inside them.
def generator():
    return "value"
    yield


for iterator in [map(str, generator()), filter(None, generator()), zip(generator())]:
    try:
        next(iterator)
    except StopIteration as stop:
        print(stop.value)
