# An empty pattern matches between characters, and at both ends.
# level: language
# needs: keyword-arguments
# exercises: replace
# since: 3.13
for count in -1, 0, 2, 4, 5:
    print("abc".replace("", "-", count), "aaaaa".replace("aa", "€", count=count))
print("".replace("", "x"), "a€".replace("€", "b").isascii(), "a".replace("€", "b"))
