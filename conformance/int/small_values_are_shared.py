# The ints from -5 to 256 exist once.
# level: detail
# needs:
# exercises: get_small_int
# since:
for text in "-6", "-5", "256", "257":
    print(int(text) is int(text))
