# A StopIteration that the generator catches is harmless.
# level: language
# needs:
# exercises: stopiteration_error
# since:
def g():
    try:
        next(iter([]))
    except StopIteration:
        yield "caught"
print(list(g()))
