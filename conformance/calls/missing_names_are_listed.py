# Missing names are joined with commas and a final and.
# level: detail
# needs:
# exercises: format_missing
# since:
def f(a, b, c, d):
    pass
for given in range(4):
    try:
        f(*range(given))
    except TypeError as e:
        print(e)
