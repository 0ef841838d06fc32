import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Test

class ShopTest {
    @Test
    fun `totals a basket`() = assertEquals(6, total(2, 3))

    @Test
    fun `takes nothing off`() = assertEquals(5, discounted(5, 0))

    @Test
    fun opens() = assertEquals(64, Till.opening)
}
