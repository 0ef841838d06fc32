object Till {
    private val coins = Byte.SIZE_BITS
    val opening = coins * coins
}
