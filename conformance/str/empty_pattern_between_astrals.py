# An empty pattern never splits an astral character.
# level: language
# needs:
# exercises: replace
# since: 3.9
print("\U0001f600\U0001f601".replace("", "-"), "\U0001f600".count(""))
