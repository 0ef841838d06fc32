fun total(price: Int, count: Int) = price * count

fun discounted(price: Int, off: Int) = price - off

fun share(price: Int, people: Int) = price / people
