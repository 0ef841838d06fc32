import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class ShopTest {
  @Test
  void totals() {
    Shop.total(3, 2);
    assertEquals(6, Shop.result);
    Shop.change(5, 2);
  }
}
