def split(cents, people):
    """Divides an amount into shares that differ by at most a cent."""
    share, rest = divmod(cents, people)
    return [share + (index < rest) for index in range(people)]
